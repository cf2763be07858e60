#pragma once

#include "engine/vehicle/parts/car.h"

namespace twintrack {

/// The single-track model: one tyre for each axle, with the stiffness and grip that its two wheels have under their
/// loads. Wheels do not spin: each axle passes on the force that it is asked for, up to its grip.
template <class T>
class SingleTrack : public Car<T> {
public:
    static constexpr double step = 0.02; // s

    SingleTrack(const Constants<T>& constants, bool speedImposed) : Car<T>(constants, speedImposed, step) {}

    void start(const Controls<T>& controls, const Plain<T>& gear) {
        this->startParts(controls, gear);
        const auto headings = this->headings(controls);
        const auto sideways = this->sidewaysSpeeds(this->body.motion);
        for (const int axle : {frontAxle, rearAxle})
            patches_[axle].start(this->body.motion.vx, sideways[axle], headings[axle]);
    }

    void advance(const Controls<T>& controls) {
        const Constants<T>& constants = this->p;
        const PlanarMotion<T> motion = this->body.midStep();
        const auto headings = this->headings(controls);
        const auto sideways = this->sidewaysSpeeds(motion);
        const auto levels = this->levelLoads(controls, motion);
        const auto demands = this->demands(controls, motion, motion.vx);

        typename Car<T>::TyreForces forces;
        for (int axle = frontAxle; axle <= rearAxle; ++axle) {
            const Tyre<T>& tyre = this->tyres[axle];
            const Heading<T>& heading = headings[axle];
            ContactPatch<T>& patch = patches_[axle];
            const auto loads = this->suspension.wheelLoads(axle, levels[axle]);
            patch.roll(motion.vx, sideways[axle], heading, constants[slot::RelaxationFront + axle], step);

            const T spinUp = demands[axle].rotatingMass * this->body.rate.vx;
            const T evenShare = 0.5 * (demands[axle].drive + demands[axle].brake - spinUp);
            const T bias = this->driveBias(demands[axle], loads);
            const Side left = sideOf(tyre, tyre.grip(loads[0], true), evenShare - bias, patch.slipAngle);
            const Side right = sideOf(tyre, tyre.grip(loads[1], false), evenShare + bias, patch.slipAngle);
            const T along = left.along + right.along;
            const T stiffness = left.stiffness + right.stiffness;
            const T across = tyre.sideForce(stiffness, T(left.peak + right.peak), patch.slipAngle);

            const T side = along * heading.y + across * heading.x;
            const T drag = -across * heading.y;
            forces.forward += along * heading.x + drag + spinUp;
            forces.surplus += 2.0 * evenShare - along;
            forces.corneringDrag += drag;
            forces.addedMass += demands[axle].rotatingMass;
            forces.sideways += side;
            forces.moment +=
                this->body.axlePosition[axle] * side + 0.5 * constants[slot::Track] * (right.along - left.along);
            forces.damping[axle] = stiffness * patch.response;
            if (axle == frontAxle)
                forces.frontSide = across;
        }
        this->move(controls, motion, headings[frontAxle], forces);
        for (const int axle : {frontAxle, rearAxle})
            patches_[axle].correct(this->body.correction[axle]);
    }

private:
    /// What one wheel adds to its axle.
    struct Side {
        T along;
        T stiffness;
        T peak;
    };

    [[nodiscard]] Side sideOf(const Tyre<T>& tyre, const Grip<T>& grip, const T& wanted, const T& slipAngle) const {
        const T traction = tyre.traction(grip, slipAngle);
        const T usage = limitedUsage<T>(this->p, wanted / traction);
        const T weight = tyre.sideWeight(tyre.slipRatioFor(grip, usage));
        return {clampTo(usage, -1.0, 1.0) * traction, weight * grip.stiffness, weight * grip.peak};
    }

    std::array<ContactPatch<T>, 2> patches_;
};

} // namespace twintrack
