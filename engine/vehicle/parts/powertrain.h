#pragma once

#include "engine/vehicle/parts/drive_map.h"
#include "engine/vehicle/parts/gearbox.h"

namespace twintrack {

/// Engine or motor, torque converter and gearbox. With one gear, no converter and negative torque at a released pedal,
/// it is an electric drive with regeneration.
template <class T>
class Powertrain {
public:
    Gearbox<T> gearbox;
    T engineSpeed{0.0};

    Powertrain(const Constants<T>& p, double step)
        : gearbox(p, step), p_(p), map_(p), perRadius_(1.0 / p[slot::WheelRadius]), settling_(step / (0.1 + step)) {}

    void start(const Plain<T>& gear, const T& wheelSpeed, const T& pedal) {
        gearbox.start(gear);
        engineSpeed = gearbox.ratio * perRadius_ * abs(wheelSpeed);
        load_ = maximum(p_[slot::DriveScale] * map_.torque(pedal, engineSpeed), 0.0);
    }

    /// The force at the road, summed over the wheels. Negative resists the motion.
    T advance(const T& pedal, const T& shiftSpeed, const T& wheelSpeed) {
        gearbox.advance(shiftSpeed, pedal);
        const T gearing = gearbox.ratio * perRadius_;
        const T turbine = gearing * abs(wheelSpeed);
        // A fluid coupling passes a torque in proportion to the difference of the squared speeds.
        engineSpeed = sqrt(turbine * turbine + p_[slot::ConverterSlip] * load_ + 1.0);
        const T limited = smoothStep<T>((engineSpeed / p_[slot::EngineSpeedLimit] - 0.98) * 25.0);
        const T torque =
            p_[slot::DriveScale] * map_.torque(pedal * (1.0 - p_[slot::LimiterCut] * limited), engineSpeed);
        load_ += settling_ * (maximum(torque, 0.0) - load_);
        const T multiplied =
            1.0 + (p_[slot::ConverterTorqueRatio] - 1.0) * maximum(1.0 - turbine / (0.85 * engineSpeed), 0.0);
        return torque * multiplied * gearing * gearbox.engaged;
    }

    /// The engine's inertia, as a mass at the road.
    [[nodiscard]] T reflectedMass() const {
        const T gearing = gearbox.ratio * perRadius_;
        return p_[slot::EngineInertia] * gearing * gearing;
    }

private:
    const Constants<T>& p_;
    DriveMap<T> map_;
    T perRadius_;
    double settling_; ///< the engine takes 0.1 s to find its speed against the converter
    T load_{0.0};
};

} // namespace twintrack
