#pragma once

#include "engine/vehicle/episode.h"
#include "engine/vehicle/parts/car.h"
#include "engine/vehicle/parts/lag.h"

namespace twintrack {

/// One start reading for each lane.
template <class V>
struct StartReading {
    V known; ///< 1 or 0
    V value;
    V slope;
};

template <class V>
using StartReadings = std::array<StartReading<V>, output::measuredAtStart>;

/// From the car's motion to what its logger would show, and back for the start.
template <class T>
class Sensors {
    using V = Plain<T>;

public:
    using Readings = std::array<T, output::differentiable>;

    /// ay is known only midway through a step of the car, so it is led by half of `carStep`.
    Sensors(const Constants<T>& p, bool speedImposed, double carStep)
        : p_(p), vx_(speedImposed ? T(0.0) : p[slot::VxLag], outputPeriod), vy_(p[slot::VyLag], outputPeriod),
          yawRate_(p[slot::YawRateLag], outputPeriod), roll_(p[slot::RollLag], outputPeriod),
          ay_(p[slot::AyLag] - carStep / 2, outputPeriod), speedImposed_(speedImposed) {}

    /// Puts the car in the state that the readings imply. What was not measured is that of steady cornering.
    Readings start(Car<T>& car, const StartReadings<V>& seen, const Controls<T>& controls) {
        const auto current = [&](int index, const T& lag) -> T { return seen[index].value + lag * seen[index].slope; };
        const auto either = [&](int index, const T& measured, const T& otherwise) -> T {
            return select(seen[index].known > 0.5, measured, otherwise);
        };
        PlanarMotion<T>& motion = car.body.motion;
        const T forward = speedImposed_ ? T(controls.speed) : current(output::Vx, p_[slot::VxLag]);
        motion.yawRate = either(output::YawRate, current(output::YawRate, p_[slot::YawRateLag]) - p_[slot::YawRateBias],
                                forward * controls.steer / p_[slot::Wheelbase]);
        motion.vx = speedImposed_ ? forward : T(forward + p_[slot::SensorY] * motion.yawRate);
        const T turning = motion.vx * motion.yawRate;
        const T rearSlip = car.body.mass * turning * p_[slot::Lf] / (p_[slot::Wheelbase] * p_[slot::TyreStiffnessRear]);
        motion.vy = either(output::Vy,
                           current(output::Vy, p_[slot::VyLag]) - p_[slot::SensorX] * motion.yawRate -
                               p_[slot::SensorYaw] * motion.vx,
                           -car.body.axlePosition[rearAxle] * motion.yawRate - abs(motion.vx) * rearSlip);
        const V ax = clampTo(seen[output::Vx].slope, -gravity, gravity);
        car.body.rate = {T(ax), T(0.0), T(0.0)};
        car.ax = T(ax);
        car.ay = turning;

        // A logged angle may hold the road's slope, so it is believed only near what the acceleration implies.
        const auto settle = [&](SuspensionMode<T>& mode, int index, const T& angle, const T& compliance,
                                const T& steady) {
            const T excess = angle / compliance - steady;
            mode.deflection = steady + either(index, clampTo(excess, -1.5, 1.5), T(0.0));
            mode.rate = clampTo(seen[index].slope / compliance, -10.0, 10.0);
        };
        settle(car.suspension.rollMode, output::Roll, current(output::Roll, p_[slot::RollLag]) - rollAtRest(controls),
               p_[slot::RollCompliance], turning - controls.gravityY);
        settle(car.suspension.pitchMode, output::Pitch, seen[output::Pitch].value - pitchAtRest(controls),
               p_[slot::PitchCompliance], T(controls.gravityX - ax));

        Readings now = unfiltered(car, controls);
        forEachLag([&](Lag<T>& lag, int index) {
            lag.start(now[index], T(index < output::measuredAtStart ? seen[index].slope : V(0.0)));
            now[index] = lag.output();
        });
        return now;
    }

    Readings read(const Car<T>& car, const Controls<T>& controls) {
        Readings now = unfiltered(car, controls);
        forEachLag([&](Lag<T>& lag, int index) { now[index] = lag.follow(now[index]); });
        return now;
    }

    /// Moves the car, but not its derivatives, so that it reads `defect` more in vx, vy and yaw rate.
    void shift(Car<T>& car, const PlanarMotion<V>& defect) {
        car.body.motion.vx += vx_.shift(defect.vx);
        car.body.motion.vy += vy_.shift(defect.vy);
        car.body.motion.yawRate += yawRate_.shift(defect.yawRate);
    }

private:
    template <class Visit>
    void forEachLag(Visit visit) {
        visit(vx_, output::Vx);
        visit(vy_, output::Vy);
        visit(yawRate_, output::YawRate);
        visit(roll_, output::Roll);
        visit(ay_, output::Ay);
    }

    [[nodiscard]] T rollAtRest(const Controls<T>& controls) const {
        return p_[slot::RollOffset] + p_[slot::SensorRoadShare] * controls.bank;
    }
    [[nodiscard]] T pitchAtRest(const Controls<T>& controls) const {
        return p_[slot::PitchOffset] - p_[slot::SensorRoadShare] * controls.grade;
    }

    [[nodiscard]] Readings unfiltered(const Car<T>& car, const Controls<T>& controls) const {
        const PlanarMotion<T>& motion = car.body.motion;
        return {speedImposed_ ? motion.vx : T(motion.vx - p_[slot::SensorY] * motion.yawRate),
                motion.vy + p_[slot::SensorX] * motion.yawRate + p_[slot::SensorYaw] * motion.vx -
                    p_[slot::SensorZ] * car.suspension.rollRate(),
                motion.yawRate + p_[slot::YawRateBias],
                car.suspension.roll() + rollAtRest(controls),
                car.suspension.pitch() + pitchAtRest(controls),
                car.ay + p_[slot::AyBias]};
    }

    const Constants<T>& p_;
    Lag<T> vx_;
    Lag<T> vy_;
    Lag<T> yawRate_;
    Lag<T> roll_;
    Lag<T> ay_;
    bool speedImposed_;
};

} // namespace twintrack
