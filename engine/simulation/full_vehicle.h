#pragma once

#include "engine/vehicle/parts/car.h"

namespace twintrack {

/// The full vehicle: four wheels that spin, each with its own load, steering angle, slip and relaxation, under a body
/// that rolls, pitches and heaves.
template <class T>
class FullVehicle : public Car<T> {
public:
    static constexpr double step = 0.01; // s

    FullVehicle(const Constants<T>& constants, bool speedImposed)
        : Car<T>(constants, speedImposed, step),
          heave_(constants[slot::HeaveFrequency], constants[slot::HeaveDamping], step) {
        for (int index = 0; index < 4; ++index) {
            Wheel& wheel = wheels_[index];
            wheel.axle = index / 2;
            wheel.side = index % 2;
            wheel.y = (wheel.side == 0 ? 0.5 : -0.5) * constants[slot::Track];
        }
    }

    void start(const Controls<T>& controls, const Plain<T>& gear) {
        this->startParts(controls, gear);
        const PlanarMotion<T>& motion = this->body.motion;
        const auto headings = this->headings(controls);
        const auto sideways = this->sidewaysSpeeds(motion);
        const auto levels = this->levelLoads(controls, motion);
        heave_.deflection = levels[frontAxle] + levels[rearAxle];
        heave_.rate = T(0.0);
        for (Wheel& wheel : wheels_) {
            wheel.patch.start(motion.vx - wheel.y * motion.yawRate, sideways[wheel.axle], headingOf(wheel, headings));
            wheel.slipSpeed = T(0.0);
        }
    }

    void advance(const Controls<T>& controls) {
        const PlanarMotion<T> motion = this->body.midStep();
        const auto headings = this->headings(controls);
        const auto sideways = this->sidewaysSpeeds(motion);
        const auto demands = this->demands(controls, motion, motion.vx + drivenSlipSpeed());
        const auto loads = wheelLoads(controls, motion);

        typename Car<T>::TyreForces forces;
        for (Wheel& wheel : wheels_) {
            const int axle = wheel.axle;
            const Tyre<T>& tyre = this->tyres[axle];
            const Heading<T> heading = headingOf(wheel, headings);
            const Grip<T> grip = tyre.grip(loads[axle][wheel.side], wheel.side == 0);
            wheel.patch.roll(motion.vx - wheel.y * motion.yawRate, sideways[axle], heading,
                             this->p[slot::RelaxationFront + axle], step);

            const T bias = (wheel.side == 0 ? -1.0 : 1.0) * this->driveBias(demands[axle], loads[axle]);
            const Push push = spin(wheel, grip, 0.5 * (demands[axle].drive + demands[axle].brake) + bias,
                                   0.5 * demands[axle].rotatingMass);
            const T across = tyre.sideForce(grip, wheel.patch.slipAngle, push.slipRatio);

            const T side = push.force * heading.y + across * heading.x;
            const T forward = push.force * heading.x - across * heading.y;
            forces.forward += forward + push.addedMass * this->body.rate.vx;
            forces.corneringDrag -= across * heading.y;
            forces.surplus += push.surplus;
            forces.addedMass += push.addedMass;
            forces.sideways += side;
            forces.moment += this->body.axlePosition[axle] * side - wheel.y * forward;
            forces.damping[axle] += grip.stiffness * wheel.patch.response;
            if (axle == frontAxle)
                forces.frontSide += across;
        }
        this->move(controls, motion, headings[frontAxle], forces);
        for (Wheel& wheel : wheels_)
            wheel.patch.correct(this->body.correction[wheel.axle]);
    }

private:
    struct Wheel {
        int axle;
        int side; ///< 0 is left
        T y;
        ContactPatch<T> patch;
        T slipSpeed; ///< the rim's speed less the hub's
    };

    struct Push {
        T force;
        T addedMass;
        T slipRatio;
        T surplus;
    };

    [[nodiscard]] Heading<T> headingOf(const Wheel& wheel, const std::array<Heading<T>, 2>& axles) const {
        return wheel.axle == frontAxle ? this->steering.atSide(axles[frontAxle], wheel.y) : axles[rearAxle];
    }

    [[nodiscard]] T drivenSlipSpeed() const {
        const T& front = this->p[slot::DriveShareFront];
        return 0.5 * (front * (wheels_[0].slipSpeed + wheels_[1].slipSpeed) +
                      (1.0 - front) * (wheels_[2].slipSpeed + wheels_[3].slipSpeed));
    }

    /// Downforce and banking reach the wheels through the springs, as the body heaves.
    std::array<std::array<T, 2>, 2> wheelLoads(const Controls<T>& controls, const PlanarMotion<T>& motion) {
        const auto levels = this->levelLoads(controls, motion);
        const T total = levels[frontAxle] + levels[rearAxle];
        const T passed = maximum(heave_.transmitted() / total, 0.1);
        heave_.advance(total);
        return {this->suspension.wheelLoads(frontAxle, passed * levels[frontAxle]),
                this->suspension.wheelLoads(rearAxle, passed * levels[rearAxle])};
    }

    /// One implicit step of the wheel's spin, on the tyre's secant stiffness, which is stable past the peak too.
    Push spin(Wheel& wheel, const Grip<T>& grip, const T& demand, const T& rotatingMass) {
        const Tyre<T>& tyre = this->tyres[wheel.axle];
        const T traction = tyre.traction(grip, wheel.patch.slipAngle);
        const T asked = demand - rotatingMass * this->body.rate.vx;
        const T wanted = limitedUsage<T>(this->p, asked / traction) * traction;

        const T reference = maximum(abs(wheel.patch.speed), 1.0);
        const T slip = maximum(abs(wheel.slipSpeed), 1e-3);
        const T secant = tyre.usage(grip, slip / reference) * traction / slip;
        const T effective = rotatingMass + step * secant;
        const T free = (rotatingMass * wheel.slipSpeed + step * wanted) / effective;
        // A brake can stop a wheel, but not turn it against the motion.
        const auto locked = (wheel.patch.speed + free) * wheel.patch.speed < 0.0 && abs(wheel.patch.speed) > 0.2;
        wheel.slipSpeed = select(locked, -wheel.patch.speed, free);
        return {secant * wheel.slipSpeed, step * secant * rotatingMass / effective, wheel.slipSpeed / reference,
                asked - wanted};
    }

    SuspensionMode<T> heave_; ///< loaded by the whole vertical force
    std::array<Wheel, 4> wheels_;
};

} // namespace twintrack
