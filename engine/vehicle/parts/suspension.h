#pragma once

#include "engine/core/numbers/scalar.h"
#include "engine/vehicle/car_slots.h"

#include <numbers>

namespace twintrack {

/// The body on its springs and dampers in one of roll, pitch and heave: u'' = ω² (f − u) − 2 ζ ω u', by the trapezoidal
/// rule. The deflection u is in the units of the load f that would hold it there.
template <class T>
class SuspensionMode {
public:
    T deflection;
    T rate;

    SuspensionMode(const T& frequency, const T& dampingRatio, double step) : step_(step) {
        const T omega = 2 * std::numbers::pi * frequency;
        const T damping = omega * step * (dampingRatio + omega * step / 4.0);
        kept_ = (1.0 - damping) / (1.0 + damping);
        gain_ = step * omega * omega / (1.0 + damping);
        lead_ = 2.0 * dampingRatio / omega + step / 2;
    }

    void advance(const T& load) {
        const T next = kept_ * rate + gain_ * (load - deflection);
        deflection += step_ / 2 * (rate + next);
        rate = next;
    }

    /// What springs and dampers pass on to the wheels, midway through the next step.
    [[nodiscard]] T transmitted() const { return deflection + lead_ * rate; }

private:
    double step_;
    T kept_;
    T gain_;
    T lead_;
};

/// Roll and pitch, and the loads that they put on the wheels.
template <class T>
class Suspension {
public:
    SuspensionMode<T> rollMode;  ///< loaded by sideways acceleration
    SuspensionMode<T> pitchMode; ///< loaded by deceleration

    Suspension(const Constants<T>& p, const T& mass, double step)
        : rollMode(p[slot::RollFrequency], p[slot::RollDamping], step),
          pitchMode(p[slot::PitchFrequency], p[slot::PitchDamping], step), p_(p),
          forward_(mass * p[slot::CgHeight] / p[slot::Wheelbase]) {
        const T sideways = mass * p[slot::CgHeight] / p[slot::Track];
        sideways_[frontAxle] = sideways * p[slot::RollShareFront];
        sideways_[rearAxle] = sideways - sideways_[frontAxle];
    }

    /// All three are tyre forces per mass.
    void advance(const T& ax, const T& ay, const T& drive) {
        rollMode.advance(ay + p_[slot::TorqueRoll] * drive);
        squat_ = p_[slot::AntiSquat] * drive;
        pitchMode.advance(squat_ - ax);
    }

    /// The loads on the left and right wheel of an axle that bears `level` without transfer. A wheel that lifts keeps a
    /// trace of load, so that no division fails.
    [[nodiscard]] std::array<T, 2> wheelLoads(int axle, const T& level) const {
        const T shift = forward_ * (pitchMode.transmitted() - squat_);
        const T half = 0.5 * maximum(level + (axle == frontAxle ? 1.0 : -1.0) * shift, 0.05 * level);
        const T most = 0.98 * half;
        const T wanted = sideways_[axle] * rollMode.transmitted();
        const T transfer = clampTo(wanted, -most, most);
        return {half - transfer, half + transfer};
    }

    [[nodiscard]] T roll() const { return p_[slot::RollCompliance] * rollMode.deflection; }
    [[nodiscard]] T rollRate() const { return p_[slot::RollCompliance] * rollMode.rate; }
    [[nodiscard]] T pitch() const { return p_[slot::PitchCompliance] * pitchMode.deflection; }

private:
    const Constants<T>& p_;
    T forward_;
    std::array<T, 2> sideways_;
    T squat_{0.0}; ///< carried by the links, not the springs
};

} // namespace twintrack
