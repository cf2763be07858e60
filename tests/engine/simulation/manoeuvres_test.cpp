#include "engine/simulation/manoeuvres.h"

#include "engine/simulation/car_simulators.h"
#include "engine/simulation/virtual_vehicles.h"

#include <gtest/gtest.h>

#include <cmath>

namespace twintrack {
namespace {

double largest(const CleanedLog& log, Role role) {
    double peak = 0;
    for (const double value : log.log.find(role)->values)
        peak = std::abs(value) <= peak ? peak : std::abs(value);
    return peak;
}

TEST(Manoeuvres, EveryVirtualVehicleDrivesThemAllWithoutASpin) {
    std::vector<Manoeuvre> manoeuvres = standardManoeuvres(3);
    manoeuvres.push_back(splitFrictionBraking());
    for (const VirtualVehicle& vehicle : virtualVehicles())
        for (const Manoeuvre& manoeuvre : manoeuvres) {
            const CleanedLog log = driveManoeuvre(fullVehicleSimulator(), valuesOf(parametersOf(vehicle)), manoeuvre);
            SCOPED_TRACE(std::string(vehicle.name) + ", " + manoeuvre.name);
            EXPECT_LT(largest(log, Role::Vy), 0.15 * largest(log, Role::Vx));
            if (manoeuvre.name == "steady circles" || manoeuvre.name == "double lane change") {
                EXPECT_GT(largest(log, Role::Ay), 3);
            }
        }
}

TEST(Manoeuvres, TheMostSimilarVehicleIsOfTheSameClass) {
    EXPECT_EQ(mostSimilarVehicle({.wheelbase = 0.26}).name, "scale car");
    EXPECT_EQ(mostSimilarVehicle({.wheelbase = 3.1, .mass = 750}).name, "race car");
    EXPECT_EQ(mostSimilarVehicle({.wheelbase = 2.7}).name, "saloon");
    EXPECT_EQ(mostSimilarVehicle({.wheelbase = 4, .mass = 16000}).name, "truck");
}

} // namespace
} // namespace twintrack
