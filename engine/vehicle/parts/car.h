#pragma once

#include "engine/vehicle/parts/body.h"
#include "engine/vehicle/parts/brakes.h"
#include "engine/vehicle/parts/controls.h"
#include "engine/vehicle/parts/powertrain.h"
#include "engine/vehicle/parts/steering.h"
#include "engine/vehicle/parts/suspension.h"
#include "engine/vehicle/parts/tyre.h"

namespace twintrack {

/// The parts that the single-track model and the full vehicle share, and the work that they do in a step. The two
/// models add the wheels.
template <class T>
class Car {
public:
    /// What engine and brakes ask of an axle's tyres, N.
    struct AxleDemand {
        T drive;
        T brake;
        T rotatingMass; ///< of the wheels and their share of the engine, kg
    };

    /// The tyres' forces on the body, summed.
    struct TyreForces {
        T forward{0.0};
        T addedMass{0.0}; ///< the forward force falls by this much for each m/s² of acceleration
        T sideways{0.0};
        T moment{0.0};
        T frontSide{0.0};
        T surplus{0.0};       ///< what the wheels were asked for beyond their grip
        T corneringDrag{0.0}; ///< the part of `forward` that comes from side forces
        std::array<T, 2> damping{T(0.0), T(0.0)};
    };

    Body<T> body;
    Suspension<T> suspension;
    Powertrain<T> powertrain;
    T ax; ///< of the centre of gravity, midway through the last step
    T ay;

protected:
    Car(const Constants<T>& constants, bool speedImposed, double step)
        : body(constants, step), suspension(constants, body.mass, step), powertrain(constants, step), p(constants),
          steering(constants), tyres{Tyre<T>(constants, frontAxle), Tyre<T>(constants, rearAxle)},
          wheelsMass_(2.0 * p[slot::WheelInertia] / (p[slot::WheelRadius] * p[slot::WheelRadius])),
          rolling_(p[slot::RollingResistance] * body.mass * gravity), step_(step), speedImposed_(speedImposed) {
        massOnAxle_[rearAxle] = body.mass * p[slot::Lf] / p[slot::Wheelbase];
        massOnAxle_[frontAxle] = body.mass - massOnAxle_[rearAxle];
    }

    /// After the sensors have set the body's state.
    void startParts(const Controls<T>& controls, const Plain<T>& gear) {
        powertrain.start(gear, body.motion.vx, controls.throttle);
        frontSide_ = massOnAxle_[frontAxle] * ay;
    }

    [[nodiscard]] std::array<Heading<T>, 2> headings(const Controls<T>& controls) const {
        const T roll = suspension.roll() + step_ / 2 * suspension.rollRate();
        return {steering.front(controls.steer, roll, frontSide_), steering.rear(roll)};
    }

    /// Of each axle's middle. The body's roll swings the wheels under it; that fades at a walk, where it would be
    /// stiff.
    [[nodiscard]] std::array<T, 2> sidewaysSpeeds(const PlanarMotion<T>& motion) const {
        const T squared = motion.vx * motion.vx;
        const T sideways = motion.vy + p[slot::RollArm] * suspension.rollRate() * squared / (squared + 9.0);
        return {sideways + body.axlePosition[frontAxle] * motion.yawRate,
                sideways + body.axlePosition[rearAxle] * motion.yawRate};
    }

    /// Each axle's load before transfer: weight, the push of a banked turn, and downforce.
    [[nodiscard]] std::array<T, 2> levelLoads(const Controls<T>& controls, const PlanarMotion<T>& motion) const {
        const T down = controls.gravityDown + motion.vx * motion.yawRate * (controls.gravityY / controls.gravityDown);
        const T squared = motion.vx * motion.vx;
        const auto onAxle = [&](int axle) -> T {
            return maximum(massOnAxle_[axle] * down + p[slot::DownforceFront + axle] * squared, massOnAxle_[axle]);
        };
        return {onAxle(frontAxle), onAxle(rearAxle)};
    }

    std::array<AxleDemand, 2> demands(const Controls<T>& controls, const PlanarMotion<T>& motion, const T& wheelSpeed) {
        outside_ =
            body.mass * (controls.gravityX + motion.vy * motion.yawRate) - p[slot::Drag] * motion.vx * abs(motion.vx);
        T drive;
        T brake;
        T engineMass(0.0);
        if (speedImposed_) {
            const Plain<T> sense = clampTo(10.0 * controls.speed, -1.0, 1.0);
            const T needed =
                (body.mass + 2.0 * wheelsMass_) * controls.acceleration - outside_ - corneringDrag_ + sense * rolling_;
            outside_ -= sense * rolling_;
            drive = select(needed * sense > 0.0, needed, 0.0);
            brake = needed - drive;
        } else {
            const T force =
                powertrain.advance(controls.throttle, abs(motion.vx) + p[slot::ShiftSpin] * surplus_, wheelSpeed);
            const T pushing = maximum(force, 0.0) * controls.direction;
            const T engineBraking = maximum(-force, 0.0) * abs(controls.direction);
            const T braking = brakeForce(p, controls.brake);
            engineMass = powertrain.reflectedMass() * abs(controls.direction);
            // Friction stops the car and holds it, but never drives it backwards.
            const T toStop = body.motion.vx * body.mass / step_ + pushing + outside_ + corneringDrag_;
            const T used = clampTo(toStop / (braking + engineBraking + rolling_), -1.0, 1.0);
            outside_ -= used * rolling_;
            drive = pushing - used * engineBraking;
            brake = -used * braking;
        }
        drive_ = drive;
        const T& driveShare = p[slot::DriveShareFront];
        const AxleDemand front{driveShare * drive, p[slot::BrakeShareFront] * brake,
                               wheelsMass_ + driveShare * engineMass};
        return {front, {drive - front.drive, brake - front.brake, 2.0 * wheelsMass_ + engineMass - front.rotatingMass}};
    }

    /// How much more than half of an axle's drive the right wheel gets, and the left wheel less.
    [[nodiscard]] T driveBias(const AxleDemand& demand, const std::array<T, 2>& loads) const {
        return 0.5 * p[slot::DifferentialBias] * demand.drive * (loads[1] - loads[0]) / (loads[1] + loads[0]);
    }

    void move(const Controls<T>& controls, const PlanarMotion<T>& motion, const Heading<T>& front,
              const TyreForces& forces) {
        const T turning = motion.vx * motion.yawRate;
        body.turn(forces.sideways + body.mass * (controls.gravityY - turning), forces.moment, forces.damping);
        const T corrected = -forces.damping[frontAxle] * body.correction[frontAxle];
        const T correctedDrag = -corrected * front.y / maximum(front.x, 0.5);
        corneringDrag_ = forces.corneringDrag + correctedDrag;
        frontSide_ = forces.frontSide + corrected;
        if (speedImposed_) {
            body.rate.vx = T(controls.acceleration);
            body.motion.vx = T(controls.speed);
        } else {
            body.accelerate((forces.forward + correctedDrag + outside_) / (body.mass + forces.addedMass));
        }
        ax = body.rate.vx - motion.vy * motion.yawRate;
        ay = body.rate.vy + turning;
        // Drive that the tyres could not pass on does not lift or twist the body.
        const T passed = minimum(maximum(drive_, 0.0), maximum(forces.forward - forces.corneringDrag, 0.0));
        surplus_ += step_ / (0.4 + step_) * (maximum(forces.surplus, 0.0) / body.mass - surplus_);
        suspension.advance(ax - controls.gravityX, ay - controls.gravityY, passed / body.mass);
    }

    const Constants<T>& p;
    Steering<T> steering;
    std::array<Tyre<T>, 2> tyres;

private:
    std::array<T, 2> massOnAxle_;
    T wheelsMass_; ///< of one axle
    T rolling_;
    T outside_; ///< the forward forces that do not pass through the tyres' slip
    T drive_;
    T frontSide_;
    T corneringDrag_{0.0};
    T surplus_{0.0}; ///< drive per mass that the tyres have lately not passed on
    double step_;
    bool speedImposed_;
};

} // namespace twintrack
