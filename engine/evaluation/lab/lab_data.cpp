#include "engine/evaluation/lab/lab_data.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/core/statistics.h"
#include "engine/evaluation/lab/planar_wiring.h"
#include "engine/simulation/lab/planar_simulator.h"

namespace twintrack::lab {
namespace {

constexpr double longRun = 30; // s

struct LogPart {
    int log;
    Stretch stretch;
};

using LogParts = std::vector<LogPart>;

double secondsIn(const LogParts& parts) {
    double sum = 0;
    for (const LogPart& part : parts)
        sum += part.stretch.length();
    return sum;
}

/// Moves every `nth` piece of about `length` seconds out of `parts`, and gives those.
LogParts takeEvery(int nth, double length, LogParts& parts) {
    LogParts kept;
    LogParts taken;
    int number = 0;
    for (const auto& [log, whole] : parts) {
        const double pieces = std::max(std::floor(whole.length() / length), 1.0);
        const auto border = [&, start = whole.start, all = whole.length()](int i) {
            return start + std::floor(all * i / pieces / period + 1e-6) * period;
        };
        for (int i = 0; i < pieces; ++i)
            if (++number % nth == nth / 2 + 1)
                taken.push_back({log, {border(i), border(i + 1)}});
            else if (!kept.empty() && kept.back().log == log && kept.back().stretch.end == border(i))
                kept.back().stretch.end = border(i + 1);
            else
                kept.push_back({log, {border(i), border(i + 1)}});
    }
    parts = std::move(kept);
    return taken;
}

class WindowCutter {
public:
    WindowCutter(const LabData& data, const Job& job) : data_(data), job_(job) {
        for (const auto& drive : data.drives)
            motions_.emplace_back(drive);
    }

    /// Windows of `length` seconds, or down to `shortest` at the end of a part, that start `stride` seconds apart, or
    /// further if they would be more than `most`.
    [[nodiscard]] std::vector<Window> cut(const LogParts& parts, double length, double shortest, double stride,
                                          double most) const {
        stride = std::round(std::max({stride, period, secondsIn(parts) / most}) / period) * period;
        std::vector<Window> windows;
        for (const auto& [log, stretch] : parts)
            for (int k = 0; k * stride + shortest < stretch.length() + timeTolerance; ++k) {
                job_.throwIfCancelled();
                const double start = stretch.start + k * stride;
                const auto steps = static_cast<int>((std::min(length, stretch.end - start) + timeTolerance) / period);
                if (Window window = windowAt(log, start, steps); canBeScored(window))
                    windows.push_back(std::move(window));
            }
        return windows;
    }

private:
    [[nodiscard]] Window windowAt(int log, double start, int steps) const {
        constexpr int stepsBefore = 20;
        const Drive& drive = *data_.drives[log];
        Window window{drive.episode({start, start + steps * period})};
        for (int step = -stepsBefore; step < steps; ++step)
            (step < 0 ? window.before : window.inputs)
                .push_back(meanInput(drive.inputs(), start + step * period, period));
        for (int step = 0; step <= steps; ++step)
            window.measured.push_back(motions_[log].at(velocityRoles, start + step * period));
        return window;
    }

    static bool canBeScored(const Window& window) {
        const auto& start = window.episode.state.motion;
        return start[output::Vx].known && start[output::YawRate].known &&
               std::any_of(window.measured.begin() + 1, window.measured.end(),
                           [](const Triple<double>& v) { return std::isfinite(v[0]) || std::isfinite(v[2]); });
    }

    const LabData& data_;
    const Job& job_;
    std::vector<MeasuredMotion> motions_;
};

/// Gives the drives their wiring, and sorts what is neither masked nor missing into training and validation.
std::pair<LogParts, LogParts> readDrives(std::span<const CleanedLog> logs, LabData& data) {
    std::vector<CleanedLog> trainingLogs;
    std::ranges::copy_if(logs, std::back_inserter(trainingLogs),
                         [](const CleanedLog& log) { return log.use == DataUse::Training; });
    if (trainingLogs.empty())
        throw InputError("There is no training log. Add a log, or mark one as training.");
    data.wiring = choosePlanarWiring(trainingLogs, data.notes);

    LogParts training;
    LogParts validation;
    std::vector<std::shared_ptr<const Drive>> trainedOn;
    for (const CleanedLog& log : logs) {
        requireInputs(data.wiring, log.log);
        const auto index = static_cast<int>(data.drives.size());
        const Drive& drive = *data.drives.emplace_back(std::make_shared<const Drive>(log, data.wiring, index));
        if (drive.wiring().steering != data.wiring.steering)
            throw InputError("{}: its steering is not {}, as that of other logs is. Map them all to the same role.",
                             log.log.name, nameOf(*data.wiring.steering));
        if (log.use == DataUse::Training)
            trainedOn.push_back(data.drives.back());
        for (const Stretch sound : without(drive.extent(), drive.blocked())) {
            const auto own =
                log.use == DataUse::Training ? without(sound, log.validationStretches) : std::vector<Stretch>();
            for (const Stretch stretch : own)
                training.push_back({index, stretch});
            for (const Stretch stretch : without(sound, own))
                validation.push_back({index, stretch});
        }
    }
    data.extremes = extremesOf(trainedOn);
    return {training, validation};
}

} // namespace

State Window::startFor(const Vehicle& vehicle) const {
    const State actuators = settled(vehicle, before);
    const auto [vx, vy, yawRate] = startVelocities(episode.state, vehicle);
    return {vx, vy, yawRate, actuators.steer, actuators.drive};
}

LabData prepareLabData(std::span<const CleanedLog> logs, double horizon, const Job& job) {
    if (!(horizon >= shortestHorizon && horizon <= longestHorizon))
        throw InputError("The horizon is {:g} s, but must be between {} and {} s.", horizon, shortestHorizon,
                         longestHorizon);
    horizon = std::round(horizon / period) * period;
    LabData data;
    auto [training, validation] = readDrives(logs, data);
    const double piece = std::clamp(secondsIn(training) / 30, 1.5 * horizon, std::max(10.0, 3 * horizon));
    if (validation.empty()) {
        validation = takeEvery(5, piece, training);
        data.scoredOn = ScoredOn::HeldOut;
        data.notes.push_back(
            english("There is no validation log, so {:.0f} s of the training logs were held out and scored.",
                    secondsIn(validation)));
    }
    const WindowCutter cutter(data, job);
    data.trainingSeconds = secondsIn(training);
    data.longRuns = cutter.cut(training, longRun, horizon, longRun, 30);
    const LogParts choosing = takeEvery(6, piece, training);
    data.fitting = cutter.cut(training, horizon, horizon, period, 3e4 / std::max(horizon, 2.0));
    data.choosing = cutter.cut(choosing, horizon, horizon, horizon / 4, 500);
    data.scoring = cutter.cut(validation, horizon, horizon, horizon, infinity);
    if (data.fitting.empty() || data.choosing.empty())
        throw InputError("The training logs have {:.0f} s outside masks and gaps, which is too little or too broken up "
                         "for windows of {:g} s. Add a log, or shorten the horizon.",
                         data.trainingSeconds, horizon);
    if (data.scoring.empty())
        throw InputError("The validation data has no {:g} s in a row with all inputs, a speed and a yaw rate. Add a "
                         "log, remove a mask or shorten the horizon.",
                         horizon);
    Wiring trained = data.wiring;
    trained.outputs.push_back(Role::Vx); // a model must follow it, even where it is imposed and not scored
    data.weights = weightsOf(data.fitting, trained);
    if (data.weights == Triple<double>{})
        throw InputError("The vehicle's motion never changes in the training logs, so there is nothing to learn. Check "
                         "the roles of their channels.");
    return data;
}

std::vector<Window> spreadOut(std::span<const Window> windows, std::size_t count) {
    count = std::min(count, windows.size());
    std::vector<Window> chosen;
    chosen.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        chosen.push_back(windows[i * windows.size() / count]);
    return chosen;
}

Triple<double> weightsOf(std::span<const Window> windows, const Wiring& wiring) {
    Triple<double> weights{};
    for (std::size_t c = 0; c < weights.size(); ++c) {
        std::vector<double> values;
        for (const Window& window : windows)
            for (std::size_t step = 1; step < window.measured.size(); ++step)
                values.push_back(window.measured[step][c]);
        if (const double spread = standardDeviation(values); spread > 1e-9 && wiring.fits(velocityRoles[c]))
            weights[c] = 1 / spread;
    }
    return weights;
}

} // namespace twintrack::lab
