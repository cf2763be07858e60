#include "engine/simulation/car_simulators.h"

#include "engine/core/parallel.h"
#include "engine/simulation/external/simulator_setup.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/vehicle/parts/gearbox.h"

#include <algorithm>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace twintrack {
namespace {

/// Derivatives that die away would become denormal numbers, which some processors take a hundred times longer over.
class FlushDenormals {
public:
#ifdef __x86_64__
    FlushDenormals() { _mm_setcsr(before_ | 0x8040); }
    ~FlushDenormals() { _mm_setcsr(before_); }

private:
    unsigned before_ = _mm_getcsr();
#endif
};

/// The logged gear, or else the one that the shift logic is in after the speeds logged so far. Each past moment limits
/// the gear to a range, so the search goes back only until one gear is left.
int gearAtStart(const Episode& episode, const Constants<double>& p) {
    const int top = static_cast<int>(p[slot::GearCount]) - 1;
    if (episode.state.gear > 0)
        return std::min(episode.state.gear - 1, top);
    const std::vector<InputSample>& samples = episode.inputs->samples;
    const auto latest = static_cast<long>((episode.start - episode.inputs->start) / inputPeriod + 1e-6);
    int lowest = 0;
    int highest = top;
    for (long index = std::min(latest, std::ssize(samples) - 1); index >= 0 && lowest < highest; index -= 10) {
        const double speed = std::abs(samples[index].speed);
        const double pedal = samples[index].throttle;
        int atLeast = 0;
        int atMost = 0;
        for (int gear = 0; gear < top; ++gear) {
            const double up = p[slot::UpshiftSpeed + gear];
            atLeast += speed > upshiftSpeed(p, up, pedal) ? 1 : 0;
            atMost += speed > downshiftSpeed(p, p[slot::DownshiftSpeed + gear], up, pedal) ? 1 : 0;
        }
        atLeast = std::clamp(atLeast, lowest, highest);
        highest = std::clamp(atMost, atLeast, highest);
        lowest = atLeast;
    }
    return lowest;
}

Rollout rolloutOf(const Episode& episode, const Constants<double>& constants, Trajectory& trajectory) {
    trajectory.resize(episode.steps + 1);
    return {&episode, constants, gearAtStart(episode, constants), trajectory.data()};
}

/// Sorts the rollouts, and divides them into groups that one call of a kernel can take.
std::vector<std::span<const Rollout>> intoPacks(std::vector<Rollout>& rollouts, int lanes) {
    const auto kinds = [](const Rollout& rollout) { return rollout.episode->inputs->kinds.key(); };
    std::stable_sort(rollouts.begin(), rollouts.end(), [&](const Rollout& a, const Rollout& b) {
        return std::pair(kinds(a), b.episode->steps) < std::pair(kinds(b), a.episode->steps);
    });
    std::vector<std::span<const Rollout>> packs;
    for (const Rollout& rollout : rollouts)
        if (packs.empty() || std::ssize(packs.back()) == lanes || kinds(packs.back().front()) != kinds(rollout))
            packs.emplace_back(&rollout, 1);
        else
            packs.back() = {packs.back().data(), packs.back().size() + 1};
    return packs;
}

Rollout rolloutOf(const SensitivityRequest& request, std::size_t i) {
    return {.episode = &request.episodes[i],
            .constants = request.constants[i],
            .startGear = gearAtStart(request.episodes[i], request.constants[i]),
            .anchor = request.anchors.empty() ? nullptr : request.anchors[i].data(),
            .anchorIsDefect = request.anchorsAreDefects};
}

class CarSimulator final : public Simulator {
public:
    using Kernel = decltype(Kernels::singleTrack);

    explicit CarSimulator(Kernel kernel) : kernel_(kernel) {}

    [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                              const Job& job) const override {
        std::vector<Trajectory> trajectories(episodes.size());
        std::vector<Rollout> rollouts;
        rollouts.reserve(episodes.size());
        for (std::size_t i = 0; i < episodes.size(); ++i)
            rollouts.push_back(rolloutOf(episodes[i], constantsIn(episodes[i], values), trajectories[i]));
        const auto packs = intoPacks(rollouts, fastestKernels().lanes);
        parallelFor(packs.size(), [&](std::size_t pack) {
            job.throwIfCancelled();
            [[maybe_unused]] const FlushDenormals flush;
            kernel_(packs[pack]);
        });
        return trajectories;
    }

private:
    Kernel kernel_;
};

} // namespace

const Simulator& fullVehicleSimulator() {
    static const CarSimulator simulator(fastestKernels().fullVehicle);
    return simulator;
}

const Simulator& singleTrackSimulator() {
    static const CarSimulator simulator(fastestKernels().singleTrack);
    return simulator;
}

const Simulator& carSimulator(std::string_view name) {
    if (name == externalName)
        throw InputError(
            "This needs a built-in car, and the sheet is for your own simulator. Calibrate a built-in one for it.");
    if (name != fullVehicleName && name != singleTrackName)
        throw InputError("\"{}\" is not a simulator. Choose auto, {}, {}, kinematic or newton-euler.", name,
                         fullVehicleName, singleTrackName);
    return name == fullVehicleName ? fullVehicleSimulator() : singleTrackSimulator();
}

std::vector<Sensitivity> differentiateSingleTrack(const SensitivityRequest& request, const Job& job,
                                                  const Kernels& kernels) {
    std::vector<Sensitivity> results(request.episodes.size());
    std::vector<Rollout> rollouts;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Episode& episode = request.episodes[i];
        Rollout& rollout = rollouts.emplace_back(rolloutOf(request, i));
        results[i].trajectory.resize(episode.steps + 1);
        rollout.trajectory = results[i].trajectory.data();
        results[i].jacobian.resize(request.slots.size() * request.outputs.size() * (episode.steps / residualStride));
        rollout.jacobian = results[i].jacobian.data();
    }
    const auto packs = intoPacks(rollouts, kernels.lanes);
    const std::size_t passes = std::max<std::size_t>((request.slots.size() + columnsPerPass - 1) / columnsPerPass, 1);
    parallelFor(packs.size() * passes, [&](std::size_t task) {
        job.throwIfCancelled();
        [[maybe_unused]] const FlushDenormals flush;
        if (request.slots.empty())
            return kernels.singleTrack(packs[task]);
        const std::size_t first = task % passes * columnsPerPass;
        const auto slots =
            request.slots.subspan(first, std::min<std::size_t>(columnsPerPass, request.slots.size() - first));
        kernels.differentiate(packs[task / passes], request.outputs, slots, static_cast<int>(first));
    });
    return results;
}

std::vector<std::vector<float>> weightedGradients(const SensitivityRequest& request,
                                                  std::span<const std::vector<float>> weights, const Job& job,
                                                  const Kernels& kernels) {
    std::vector gradients(request.episodes.size(), std::vector<float>(request.slots.size()));
    std::vector<Rollout> rollouts;
    for (std::size_t i = 0; i < gradients.size(); ++i) {
        Rollout& rollout = rollouts.emplace_back(rolloutOf(request, i));
        rollout.weights = weights[i].data();
        rollout.gradient = gradients[i].data();
    }
    const auto packs = intoPacks(rollouts, kernels.lanes);
    parallelFor(packs.size(), [&](std::size_t pack) {
        job.throwIfCancelled();
        [[maybe_unused]] const FlushDenormals flush;
        kernels.gradient(packs[pack], request.outputs, request.slots);
    });
    return gradients;
}

namespace {

std::vector<Trajectory> anchorsPlusModel(float sign, SensitivityRequest request, const Job& job) {
    request.slots = {};
    const std::vector<Sensitivity> model = differentiateSingleTrack(request, job);
    std::vector<Trajectory> sums(request.anchors.begin(), request.anchors.end());
    for (std::size_t i = 0; i < sums.size(); ++i)
        for (std::size_t sample = 0; sample < sums[i].size(); ++sample)
            for (int index = 0; index < output::Count; ++index)
                sums[i][sample][index] += sign * model[i].trajectory[sample][index];
    return sums;
}

} // namespace

std::vector<Trajectory> defectsOf(const SensitivityRequest& request, const Job& job) {
    return anchorsPlusModel(-1, request, job);
}

std::vector<Trajectory> replayDefects(const SensitivityRequest& request, const Job& job) {
    return anchorsPlusModel(1, request, job);
}

} // namespace twintrack
