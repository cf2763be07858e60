#include "engine/estimation/first_guess/snapshots.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/estimation/least_squares.h"

#include <cmath>

namespace twintrack {
namespace {

constexpr int reach = 2; // residual periods to either side

/// The mean and the slope of a measured channel around residual k.
std::pair<double, double> meanAndSlope(const WindowSet& windows, std::size_t window, Role role, int k) {
    const std::vector<Role>& outputs = windows.wiring.outputs;
    const auto channel = std::find(outputs.begin(), outputs.end(), role) - outputs.begin();
    if (channel == std::ssize(outputs))
        return {notANumber, notANumber};
    const float* centre =
        &windows.measured[window][channel * (windows.episodes[window].steps / residualStride) + k - 1];
    double sum = 0;
    double moment = 0;
    double weight = 0;
    for (int offset = -reach; offset <= reach; ++offset) {
        sum += centre[offset];
        moment += offset * static_cast<double>(centre[offset]);
        weight += offset * offset * residualPeriod;
    }
    return {sum / (2 * reach + 1), moment / weight};
}

Snapshot snapshotAt(const WindowSet& windows, std::size_t window, int k, PedalDelays delays) {
    const Episode& episode = windows.episodes[window];
    const Drive& drive = *windows.drives[episode.log];
    const auto momentAt = [&](int offset) { return episode.start + (k + offset) * residualPeriod; };
    const auto input = [&](float InputSample::* signal, double delay = 0) {
        const std::vector<InputSample>& samples = episode.inputs->samples;
        double sum = 0;
        for (int offset = -reach; offset <= reach; ++offset)
            sum += samples[std::clamp(std::lround((momentAt(offset) - delay - episode.inputs->start) / inputPeriod), 0L,
                                      std::ssize(samples) - 1)].*
                   signal;
        return sum / (2 * reach + 1);
    };
    const auto aid = [&](Role role, int offset) {
        const Channel* channel = drive.source().log.find(role);
        return channel != nullptr && drive.counts(role, momentAt(offset)) ? channel->at(momentAt(offset)) : notANumber;
    };
    const auto meanAid = [&](Role role) {
        double sum = 0;
        for (int offset = -reach; offset <= reach; ++offset)
            sum += aid(role, offset);
        return sum / (2 * reach + 1);
    };

    const InputKinds& kinds = episode.inputs->kinds;
    const auto [speed, slope] = kinds.speedImposed
                                    ? std::pair(input(&InputSample::speed), input(&InputSample::acceleration))
                                    : meanAndSlope(windows, window, Role::Vx, k);
    const double yawRate = meanAndSlope(windows, window, Role::YawRate, k).first;
    const double turningOfAxes = meanAndSlope(windows, window, Role::Vy, k).first * yawRate;
    const double lateral = std::isnan(yawRate) ? meanAndSlope(windows, window, Role::Ay, k).first : speed * yawRate;
    return {.speed = speed,
            .acceleration = slope - (std::isnan(turningOfAxes) ? 0 : turningOfAxes) +
                            gravity * std::sin(input(&InputSample::grade)),
            .lateralAcceleration = std::isnan(lateral) ? 0 : lateral,
            .yawRate = yawRate,
            .throttle = input(&InputSample::throttle, delays.throttle),
            .brake = input(&InputSample::brake, delays.brake),
            .steer = input(&InputSample::steer),
            .speedImposed = kinds.speedImposed,
            .handWheel = kinds.handWheel,
            .inGear = input(&InputSample::direction) > 0.99,
            .gear = aid(Role::Gear, -reach) == aid(Role::Gear, reach) ? std::round(aid(Role::Gear, 0)) : notANumber,
            .engineSpeed = meanAid(Role::EngineSpeed),
            .driveTorque = meanAid(Role::DriveTorque)};
}

} // namespace

std::vector<Snapshot> takeSnapshots(const WindowSet& windows, PedalDelays delays) {
    constexpr double most = 3000;
    const int stride = std::max(2, static_cast<int>(windows.seconds() / residualPeriod / most));
    std::vector<Snapshot> snapshots;
    for (std::size_t window = 0; window < windows.size(); ++window)
        for (int k = reach + 1; k + reach <= windows.episodes[window].steps / residualStride; k += stride) {
            Snapshot snapshot = snapshotAt(windows, window, k, delays);
            snapshot.fold = static_cast<int>(window % snapshotFolds);
            if (!std::isnan(snapshot.speed))
                snapshots.push_back(snapshot);
        }
    return snapshots;
}

Eigen::VectorXd robustRegression(const Eigen::MatrixXd& features, const Eigen::VectorXd& target) {
    Eigen::VectorXd weights = Eigen::VectorXd::Ones(target.size());
    Eigen::VectorXd solution;
    for (int round = 0; round < 6; ++round) {
        NormalEquations model(weights.asDiagonal() * features, weights.cwiseProduct(target));
        model.hessian.diagonal() = model.hessian.diagonal().array() * (1 + 1e-9) + 1e-12;
        solution = inverseOf(model.hessian) * model.gradient;
        const Eigen::VectorXd misfit = (features * solution - target).cwiseAbs();
        const double knee = 4 * median({misfit.begin(), misfit.end()}) + 1e-12;
        weights = (1 + (misfit.array() / knee).square()).rsqrt(); // Cauchy's
    }
    return solution;
}

} // namespace twintrack
