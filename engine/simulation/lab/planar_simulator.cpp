#include "engine/simulation/lab/planar_simulator.h"

#include "engine/core/parallel.h"
#include "engine/vehicle/lab/parameters.h"

#include <limits>

namespace twintrack::lab {
namespace {

Input inputAt(const DriverInputs& inputs, double moment) {
    const auto last = static_cast<double>(inputs.samples.size() - 1);
    const double position = std::clamp((moment - inputs.start) / inputPeriod, 0.0, last);
    const InputSample& a = inputs.samples[static_cast<std::size_t>(position)];
    const InputSample& b = inputs.samples[static_cast<std::size_t>(std::min(position + 1, last))];
    const double share = position - std::floor(position);
    const auto between = [share](double from, double to) { return from + share * (to - from); };
    return {inputs.kinds.speedImposed ? between(a.speed, b.speed)
                                      : between(a.throttle * a.direction, b.throttle * b.direction),
            between(a.brake, b.brake), between(a.steer, b.steer)};
}

Trajectory runPlanar(Model model, const Delays& delays, const Episode& episode) {
    const DriverInputs& inputs = *episode.inputs;
    model.vehicle.pedals = !inputs.kinds.speedImposed;
    if (!inputs.kinds.handWheel)
        model.vehicle.steeringRatio = 1;
    const auto inputOf = [&](int step) { // around the step's end, as the steps are implicit
        const double start = episode.start + (step - 0.5) * outputPeriod;
        Input input = meanInput(inputs, start - delays.drive, outputPeriod);
        input.steer = meanInput(inputs, start - delays.steering, outputPeriod).steer;
        return input;
    };
    std::vector<Input> before;
    const double longestLag = std::min(std::max(model.vehicle.steeringLag, model.vehicle.driveLag), 10.0);
    for (int step = -static_cast<int>(8 * longestLag / outputPeriod) - 1; step <= 0; ++step)
        before.push_back(inputOf(step));

    const auto [vx, vy, yawRate] = startVelocities(episode.state, model.vehicle);
    State state = settled(model.vehicle, before, outputPeriod);
    state = {vx, vy, yawRate, state.steer, state.drive};
    if (model.kind == Kind::Kinematic && !model.vehicle.pedals) // its inputs alone fix its motion
        state = model.step(state, before.back(), 1e-9);

    Trajectory trajectory(episode.steps + 1);
    for (int step = 0; step <= episode.steps; ++step) {
        if (step > 0)
            state = model.step(state, inputOf(step), outputPeriod);
        OutputSample& sample = trajectory[step];
        sample.fill(std::numeric_limits<float>::quiet_NaN());
        sample[output::Vx] = static_cast<float>(state.vx);
        sample[output::Vy] = static_cast<float>(state.vy);
        sample[output::YawRate] = static_cast<float>(state.yawRate);
    }
    return trajectory;
}

class PlanarSimulator final : public Simulator {
public:
    explicit PlanarSimulator(Kind kind) : kind_(kind) {}

    [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                              const Job& job) const override {
        const Model model{kind_, vehicleOf(values, true)};
        std::vector<Trajectory> trajectories(episodes.size());
        parallelFor(episodes.size(), [&](std::size_t i) {
            job.throwIfCancelled();
            trajectories[i] = runPlanar(model, delaysOf(values), episodes[i]);
        });
        return trajectories;
    }

private:
    Kind kind_;
};

} // namespace

std::optional<Kind> planarKindNamed(std::string_view simulator) {
    for (const Kind kind : {Kind::Kinematic, Kind::NewtonEuler})
        if (simulator == nameOf(kind))
            return kind;
    return std::nullopt;
}

const Simulator& planarSimulator(Kind kind) {
    static const PlanarSimulator kinematic(Kind::Kinematic);
    static const PlanarSimulator newtonEuler(Kind::NewtonEuler);
    return kind == Kind::Kinematic ? kinematic : newtonEuler;
}

Input meanInput(const DriverInputs& inputs, double start, double seconds) {
    const int count = static_cast<int>(std::lround(seconds / inputPeriod));
    Input mean;
    for (int i = 0; i < count; ++i) {
        const Input input = inputAt(inputs, start + (i + 0.5) * inputPeriod);
        mean = {mean.drive + input.drive, mean.brake + input.brake, mean.steer + input.steer};
    }
    return {mean.drive / count, mean.brake / count, mean.steer / count};
}

Triple<double> startVelocities(const StartState& start, const Vehicle& vehicle) {
    const double yawRate = start.motion[output::YawRate].value;
    const StartState::Reading& vy = start.motion[output::Vy];
    return {start.motion[output::Vx].value, vy.known ? vy.value : vehicle.sensorAhead * yawRate, yawRate};
}

} // namespace twintrack::lab
