#include "engine/learning/features.h"

#include "engine/core/constants.h"

namespace twintrack {

Features Features::of(const std::vector<std::size_t>& windows) const {
    const torch::Tensor indices = torch::tensor(std::vector<std::int64_t>(windows.begin(), windows.end()));
    const auto pick = [&](const torch::Tensor& all) { return all.index_select(0, indices); };
    return {pick(controls), pick(motion), pick(body), pick(known), pick(present)};
}

Features featuresOf(const WindowSet& windows, std::span<const double> car) {
    return featuresOf(windows, car, windows);
}

Features featuresOf(const WindowSet& windows, std::span<const double> car, const WindowSet& trainedOn) {
    int times = 1;
    for (const Episode& episode : windows.episodes)
        times = std::max(times,
                         std::min(episode.steps / residualStride, static_cast<int>(standardWindow / residualPeriod)));
    const double length = car[slot::Wheelbase];
    const double speedUnit = std::sqrt(gravity * length);
    const double restingRoll = trainedOn.medianOf(Role::Roll);
    const double restingPitch = trainedOn.medianOf(Role::Pitch);

    constexpr int width = 11;
    const torch::Tensor all = torch::zeros({std::ssize(windows.episodes), times, width});
    for (std::size_t window = 0; window < windows.size(); ++window) {
        const Episode& episode = windows.episodes[window];
        const DriverInputs& inputs = *episode.inputs;
        for (int k = 0; k < std::min(times, episode.steps / residualStride); ++k) {
            const auto measured = [&](Role role) {
                const std::span<const float> values = windows.measuredIn(window, role);
                return values.empty() ? notANumber : values[k];
            };
            // The controls are those of one period before.
            const InputSample& input =
                inputs.samples[std::lround((episode.start + k * residualPeriod - inputs.start) / inputPeriod)];
            const std::array<double, width> row{
                input.throttle,
                input.brake / (inputs.kinds.brakePressure ? car[slot::BrakePressureReference] : 1),
                8 * input.steer / (inputs.kinds.handWheel ? car[slot::SteeringRatio] : 1),
                (inputs.kinds.speedImposed ? input.speed : measured(Role::Vx)) / (4 * speedUnit),
                10 * measured(Role::Vy) / speedUnit,
                8 * measured(Role::YawRate) * length / speedUnit,
                30 * (measured(Role::Roll) - restingRoll),
                100 * (measured(Role::Pitch) - restingPitch),
                std::isnan(measured(Role::Roll)) ? 0.0 : 1.0,
                std::isnan(measured(Role::Pitch)) ? 0.0 : 1.0,
                1};
            std::transform(row.begin(), row.end(), all.data_ptr<float>() + (window * times + k) * width,
                           [](double value) {
                               return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -10.0, 10.0));
                           });
        }
    }
    const std::vector<torch::Tensor> parts = all.split_with_sizes({3, 3, 2, 2, 1}, 2);
    return {parts[0], parts[1], parts[2], parts[3], parts[4]};
}

} // namespace twintrack
