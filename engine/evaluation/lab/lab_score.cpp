#include "engine/evaluation/lab/lab_score.h"

#include "engine/core/parallel.h"

#include <ctime>
#include <numbers>

namespace twintrack::lab {
namespace {

class SquaredErrors {
public:
    void add(const State& predicted, const Triple<double>& measured) {
        const Triple<double> v{predicted.vx, predicted.vy, predicted.yawRate};
        for (std::size_t c = 0; c < v.size(); ++c)
            if (!std::isnan(measured[c])) {
                sums_[c] += (v[c] - measured[c]) * (v[c] - measured[c]);
                ++counts_[c];
            }
    }

    [[nodiscard]] double meanOf(std::size_t channel) const { return sums_[channel] / counts_[channel]; }

    [[nodiscard]] double normalised(const Triple<double>& weights) const {
        double sum = 0;
        double channels = 0;
        for (std::size_t c = 0; c < weights.size(); ++c)
            if (weights[c] > 0 && counts_[c] > 0) {
                sum += meanOf(c) * weights[c] * weights[c];
                ++channels;
            }
        return std::isfinite(sum) && channels > 0 ? sum / channels : notANumber;
    }

private:
    Triple<double> sums_{};
    Triple<double> counts_{};
};

double threadNanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e9 * static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec);
}

} // namespace

Prediction predict(const Model& model, const Window& window) {
    Prediction states;
    states.reserve(window.inputs.size() + 1);
    states.push_back(window.startFor(model.vehicle));
    for (const Input& input : window.inputs)
        states.push_back(model.step(states.back(), input));
    return states;
}

std::vector<Prediction> predict(const Model& model, std::span<const Window> windows) {
    std::vector<Prediction> predictions(windows.size());
    parallelFor(windows.size(), [&](std::size_t i) { predictions[i] = predict(model, windows[i]); });
    return predictions;
}

SteeringBands steeringBandsOf(std::span<const Window> windows, double ratio) {
    double widest = 1e-6;
    for (const Window& window : windows)
        for (const Input& input : window.inputs)
            widest = std::max(widest, std::abs(input.steer) / ratio);
    return {ratio, widest / SteeringBands::count};
}

LabScore scoreOf(std::span<const Window> windows, std::span<const Prediction> predictions,
                 const Triple<double>& weights, const SteeringBands& bands) {
    SquaredErrors all;
    SquaredErrors beyond;
    std::vector<SquaredErrors> byStep;
    std::vector<SquaredErrors> bySteering(SteeringBands::count);
    for (std::size_t i = 0; i < windows.size(); ++i) {
        const Window& window = windows[i];
        byStep.resize(std::max(byStep.size(), window.inputs.size()));
        for (std::size_t step = 0; step < window.inputs.size(); ++step) {
            const double angle = std::abs(window.inputs[step].steer) / bands.ratio;
            const auto band = static_cast<std::size_t>(std::min(angle / bands.width, SteeringBands::count - 1.0));
            for (SquaredErrors* errors : {&all, &byStep[step], &bySteering[band]})
                errors->add(predictions[i][step + 1], window.measured[step + 1]);
            if (angle > std::numbers::pi / 2)
                beyond.add(predictions[i][step + 1], window.measured[step + 1]);
        }
    }
    LabScore score{all.normalised(weights), beyond.normalised(weights)};
    for (std::size_t c = 0; c < weights.size(); ++c)
        if (weights[c] > 0 && std::isfinite(score.nmse))
            score.rmse[c] = std::sqrt(all.meanOf(c));
    for (const SquaredErrors& errors : byStep)
        score.nmseByStep.push_back(errors.normalised(weights));
    for (const SquaredErrors& errors : bySteering)
        score.nmseBySteering.push_back(errors.normalised(weights));
    return score;
}

bool diverges(const Model& model, const LabData& data) {
    const auto speedOf = [&](double vx, double vy, double yawRate) {
        return std::hypot(vx, vy, model.vehicle.wheelbase * yawRate);
    };
    double fastest = data.extremes.speed;
    for (const Window& window : data.longRuns)
        for (const Triple<double>& v : window.measured)
            fastest = std::fmax(fastest, speedOf(v[0], std::isnan(v[1]) ? 0 : v[1], v[2]));
    for (const Prediction& run : predict(model, data.longRuns))
        for (const State& state : run)
            if (!std::isfinite(state.vx + state.vy + state.yawRate) ||
                speedOf(state.vx, state.vy, state.yawRate) > 3 * fastest)
                return true;
    return false;
}

double choosingError(const Model& model, const LabData& data) {
    const double error = scoreOf(data.choosing, predict(model, data.choosing), data.weights).nmse;
    if (std::isnan(error) || diverges(model, data))
        return infinity;
    return error;
}

double nanosecondsPerStep(const Model& model, std::span<const Window> windows) {
    constexpr int passes = 5;
    const std::vector<Window> timed = spreadOut(windows, 50);
    std::vector<State> starts;
    starts.reserve(timed.size());
    for (const Window& window : timed)
        starts.push_back(window.startFor(model.vehicle));
    double best = infinity;
    for (int pass = 0; pass < passes; ++pass) {
        std::vector<State> states = starts;
        double steps = 0;
        const double began = threadNanoseconds();
        for (std::size_t i = 0; i < timed.size(); ++i)
            for (const Input& input : timed[i].inputs) {
                states[i] = model.step(states[i], input);
                ++steps;
            }
        best = std::min(best, (threadNanoseconds() - began) / steps);
    }
    return best;
}

} // namespace twintrack::lab
