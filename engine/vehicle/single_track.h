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
            const Grip<T> grip = tyre.grip(loads[0], true) + tyre.grip(loads[1], false);
            patch.roll(motion.vx, sideways[axle], heading, constants[slot::RelaxationFront + axle], step);

            const T spinUp = demands[axle].rotatingMass * this->body.rate.vx;
            const T traction = tyre.traction(grip, patch.slipAngle);
            const T usage = limitedUsage<T>(constants, (demands[axle].drive + demands[axle].brake - spinUp) / traction);
            const T along = clampTo(usage, -1.0, 1.0) * traction;
            const T across = tyre.sideForce(grip, patch.slipAngle, tyre.slipRatioFor(grip, usage));

            const T side = along * heading.y + across * heading.x;
            const T drag = -across * heading.y;
            forces.forward += along * heading.x + drag + spinUp;
            forces.corneringDrag += drag;
            forces.addedMass += demands[axle].rotatingMass;
            forces.sideways += side;
            forces.moment +=
                this->body.axlePosition[axle] * side + constants[slot::Track] * this->driveBias(demands[axle], loads);
            forces.damping[axle] = grip.stiffness * patch.response;
            if (axle == frontAxle)
                forces.frontSide = across;
        }
        this->move(controls, motion, headings[frontAxle], forces);
        for (const int axle : {frontAxle, rearAxle})
            patches_[axle].correct(this->body.correction[axle]);
    }

private:
    std::array<ContactPatch<T>, 2> patches_;
};

} // namespace twintrack
