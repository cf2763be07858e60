#pragma once

#include "engine/core/numbers/taped.h"
#include "engine/simulation/full_vehicle.h"
#include "engine/simulation/kernels/kernels.h"
#include "engine/vehicle/parts/driver.h"
#include "engine/vehicle/parts/sensors.h"
#include "engine/vehicle/single_track.h"

namespace twintrack {

/// Drives a model through one episode a lane. Spare lanes repeat the last episode.
template <template <class> class Model, class T>
class LaneRun {
    using V = Plain<T>;
    using Traits = NumberTraits<T>;
    static constexpr bool taped = std::is_same_v<T, Taped<V>>;

public:
    static void run(std::span<const Rollout> rollouts) { differentiate(rollouts, {}, {}, 0); }

    static void differentiate(std::span<const Rollout> rollouts, std::span<const Role> outputs,
                              std::span<const int> slots, int first) {
        LaneRun(rollouts, outputs, slots, first).drive();
    }

    static void gradient(std::span<const Rollout> rollouts, std::span<const Role> outputs, std::span<const int> slots) {
        Tape<V>& tape = Tape<V>::begin();
        LaneRun run(rollouts, outputs, slots, 0);
        run.drive();
        const V* const slopes = tape.slopesOf(run.weightedSum_.node);
        for (int column = 0; column < run.columns_; ++column)
            run.toLanes(0, slopes[run.constants_[slots[column]].node],
                        [&](const Rollout& rollout, float value) { rollout.gradient[column] = value; });
    }

private:
    LaneRun(std::span<const Rollout> rollouts, std::span<const Role> outputs, std::span<const int> slots, int first)
        : rollouts_(rollouts), outputs_(outputs), columns_(static_cast<int>(slots.size())), firstColumn_(first) {
        for (int index = 0; index < slot::Count; ++index)
            constants_[index] = T(each([&](const Rollout& rollout) { return rollout.constants[index]; }));
        for (int column = 0; column < columns_; ++column)
            if constexpr (taped)
                constants_[slots[column]].node = Tape<V>::current->newInput();
            else if constexpr (Differentiable<T>)
                constants_[slots[column]].tangent[column] = 1.0;
    }

    void drive() {
        LaneEpisodes<T> episodes;
        int steps = 0;
        for (int lane = 0; lane < Traits::lanes; ++lane) {
            episodes[lane] = inLane(lane).episode;
            steps = episodes[lane]->steps > steps ? episodes[lane]->steps : steps;
        }
        const InputKinds& kinds = episodes[0]->inputs->kinds;
        Driver<T> driver(constants_, kinds, episodes, Model<T>::step);
        Model<T> car(constants_, kinds.speedImposed);
        Sensors<T> sensors(constants_, kinds.speedImposed, Model<T>::step);

        const auto atStart = sensors.start(car, startReadings(), driver.controls());
        car.start(driver.controls(), each([](const Rollout& rollout) { return rollout.startGear; }));
        record(0, atStart, car, driver.controls());
        for (int sample = 1; sample <= steps; ++sample) {
            for (int step = 0; (step + 0.5) * Model<T>::step < outputPeriod; ++step)
                car.advance(driver.advance());
            const auto readings = sensors.read(car, driver.controls());
            record(sample, readings, car, driver.controls());
            if (rollouts_[0].anchor != nullptr)
                sensors.shift(car, defectAt(sample, readings));
        }
    }

    [[nodiscard]] const Rollout& inLane(int lane) const {
        return rollouts_[lane < std::ssize(rollouts_) ? lane : rollouts_.size() - 1];
    }

    template <class Source>
    [[nodiscard]] V each(Source source) const {
        return Traits::gather([&](int lane) { return static_cast<double>(source(inLane(lane))); });
    }

    [[nodiscard]] StartReadings<V> startReadings() const {
        StartReadings<V> readings;
        for (int index = 0; index < output::measuredAtStart; ++index)
            readings[index] = {
                each([&](const Rollout& rollout) { return rollout.episode->state.motion[index].known; }),
                each([&](const Rollout& rollout) { return rollout.episode->state.motion[index].value; }),
                each([&](const Rollout& rollout) { return rollout.episode->state.motion[index].slope; })};
        return readings;
    }

    /// None in a channel that the anchor lacks.
    [[nodiscard]] PlanarMotion<V> defectAt(int sample, const Sensors<T>::Readings& readings) const {
        const auto of = [&](int index) -> V {
            V defect = each([&](const Rollout& rollout) {
                return rollout.anchor[sample < rollout.episode->steps ? sample : rollout.episode->steps][index];
            });
            if (!rollouts_[0].anchorIsDefect)
                defect = defect - valueOf(readings[index]);
            return select(abs(defect) < 1e6, defect, 0.0);
        };
        return {of(output::Vx), of(output::Vy), of(output::YawRate)};
    }

    /// Calls `write(rollout, value)` for each lane whose episode has this sample.
    template <class Write>
    void toLanes(int sample, const V& values, Write write) const {
        Traits::scatter(values, [&](int lane, auto value) {
            if (lane < std::ssize(rollouts_) && sample <= rollouts_[lane].episode->steps)
                write(rollouts_[lane], static_cast<float>(value));
        });
    }

    void record(int sample, const Sensors<T>::Readings& readings, const Car<T>& car, const Controls<T>& controls) {
        if (firstColumn_ == 0 && !taped) {
            const auto store = [&](int index, const V& values) {
                toLanes(sample, values,
                        [&](const Rollout& rollout, float value) { rollout.trajectory[sample][index] = value; });
            };
            for (int index = 0; index < output::differentiable; ++index)
                store(index, valueOf(readings[index]));
            store(output::Ax, valueOf(car.ax));
            store(output::Gear,
                  select(controls.direction > 0.5, car.powertrain.gearbox.gear() + 1.0, controls.direction));
            store(output::EngineSpeed, valueOf(car.powertrain.engineSpeed));
        }
        if (sample == 0 || sample % residualStride != 0)
            return;
        if constexpr (taped)
            addToWeightedSum(sample, readings);
        else if constexpr (Differentiable<T>)
            recordDerivatives(sample, readings);
    }

    void addToWeightedSum(int sample, const Sensors<T>::Readings& readings) {
        for (int channel = 0; channel < std::ssize(outputs_); ++channel)
            weightedSum_ += readings[outputOf(outputs_[channel])] * each([&](const Rollout& rollout) {
                                const int times = rollout.episode->steps / residualStride;
                                const int time = sample / residualStride - 1;
                                return time < times ? rollout.weights[channel * times + time] : 0;
                            });
    }

    void recordDerivatives(int sample, const Sensors<T>::Readings& readings) const {
        const auto channels = std::ssize(outputs_);
        for (int channel = 0; channel < channels; ++channel) {
            const T& reading = readings[outputOf(outputs_[channel])];
            for (int column = 0; column < columns_; ++column)
                toLanes(sample, reading.tangent[column], [&](const Rollout& rollout, float value) {
                    const long times = rollout.episode->steps / residualStride;
                    rollout.jacobian[((firstColumn_ + column) * channels + channel) * times + sample / residualStride -
                                     1] = value;
                });
        }
    }

    std::span<const Rollout> rollouts_;
    std::span<const Role> outputs_;
    int columns_;
    int firstColumn_;
    Constants<T> constants_;
    T weightedSum_{0.0};
};

/// The kernels on the plain number type V.
template <class V>
constexpr Kernels kernelsOn(const char* name) {
    return {name,
            NumberTraits<V>::lanes,
            &LaneRun<SingleTrack, V>::run,
            &LaneRun<FullVehicle, V>::run,
            &LaneRun<SingleTrack, Dual<V, columnsPerPass>>::differentiate,
            &LaneRun<SingleTrack, Taped<V>>::gradient};
}

} // namespace twintrack
