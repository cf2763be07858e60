#pragma once

#include "engine/sheets/sheet.h"
#include "engine/simulation/simulator.h"
#include "engine/vehicle/car_slots.h"

namespace twintrack {

/// What the car can do on a straight, level road.
struct Performance {
    double acceleration = 0; ///< the greatest, m/s²
    double deceleration = 0;
    double topSpeed = 0;     ///< no higher than topEngineSpeed() allows
    double powerPerMass = 0; ///< the greatest product of acceleration and speed
};

/// A sheet of a built-in car, as the exports for other vehicle models ask about it. Whatever follows from several
/// parameters is measured by driving the sheet's own simulator.
class TargetCar {
public:
    /// Throws InputError for the sheet of any other simulator.
    explicit TargetCar(const Sheet& sheet);

    double operator[](int index) const { return values_.at(static_cast<std::size_t>(index)); }
    [[nodiscard]] const Constants<double>& constants() const { return values_; }
    /// The status of a slot on the sheet, with its interval.
    [[nodiscard]] std::string certainty(int index) const;

    /// At rest, in N.
    [[nodiscard]] double axleLoad(int axle) const;
    /// Of the axle in steady cornering, with its compliances.
    [[nodiscard]] const SheetParameter& corneringStiffness(int axle) const;
    [[nodiscard]] double peakGrip(int axle) const {
        return (*this)[slot::FrictionFront + axle] * (*this)[slot::RoadFriction];
    }

    /// False where the logs had no throttle: powertrain and brakes are then those typical of the car's size.
    [[nodiscard]] bool hasPedals() const { return !sheet_.wiring.imposesSpeed(); }
    /// That of the limiter, or else the end of the drive map, beyond which the sheet knows nothing.
    [[nodiscard]] double topEngineSpeed() const;
    [[nodiscard]] Performance performance() const;
    /// At each speed, with the pedals held, in the gear that the car would choose.
    [[nodiscard]] std::vector<double> accelerations(double throttle, double brake,
                                                    std::span<const double> speeds) const;

private:
    [[nodiscard]] std::vector<Trajectory> drive(double throttle, double brake, std::span<const double> speeds,
                                                double seconds) const;

    const Sheet& sheet_;
    const Simulator& simulator_;
    std::vector<std::string> names_;
    Constants<double> values_{};
};

} // namespace twintrack
