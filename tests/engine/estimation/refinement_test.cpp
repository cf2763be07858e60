#include "engine/estimation/refinement.h"

#include "engine/simulation/car_simulators.h"
#include "engine/simulation/manoeuvres.h"
#include "engine/simulation/virtual_vehicles.h"

#include <gtest/gtest.h>

#include <map>

namespace twintrack {
namespace {

/// The full vehicle behind parameters that act more, or less, strongly than their names say.
class MisleadingSimulator final : public Simulator {
public:
    explicit MisleadingSimulator(std::vector<double> truth) : truth_(std::move(truth)) {}

    [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                              const Job& job) const override {
        std::vector<double> acting(values.begin(), values.end());
        for (const auto& [index, power] :
             {std::pair(slot::YawInertia, 0.4), {slot::TyreStiffnessFront, 0.5}, {slot::BrakeForce, 1.6}})
            acting[index] = truth_[index] * std::pow(values[index] / truth_[index], power);
        return fullVehicleSimulator().run(acting, episodes, job);
    }

private:
    std::vector<double> truth_;
};

TEST(Refinement, FindsAMisleadingSimulatorsParametersInAFewRuns) {
    ParameterTable table = parametersOf(virtualVehicleNamed("van"));
    const std::vector<double> truth = valuesOf(table);
    const CleanedLog log = driveManoeuvre(fullVehicleSimulator(), truth, standardManoeuvres(5).back());
    const WindowSet windows = cutWindows({&log, 1}, virtualWiring());
    for (Parameter& parameter : table)
        parameter.freedom = Freedom::Assumed;
    const std::map<int, double> wrong{{slot::YawInertia, 1.35},
                                      {slot::TyreStiffnessFront, 0.7},
                                      {slot::TyreStiffnessRear, 1.25},
                                      {slot::DriveScale, 0.75},
                                      {slot::BrakeForce, 1.3}};
    for (const auto& [index, factor] : wrong) {
        expect(table[index], truth[index] * factor);
        table[index].freedom = Freedom::Free;
    }

    const ParameterSpace space(table);
    const RefinementSummary summary =
        refine(space, MisleadingSimulator(truth), windows, singleTrackGuide(space, windows, {}), {.maxRuns = 12}, {});
    EXPECT_LE(summary.runs, 12);
    for (const auto& [index, factor] : wrong)
        EXPECT_NEAR(space.valuesAt(summary.solution)[index] / truth[index], 1, 0.03) << table[index].name;
}

} // namespace
} // namespace twintrack
