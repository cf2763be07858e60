#include "engine/learning/phases.h"

#include "engine/core/parallel.h"
#include "engine/estimation/window_loss.h"
#include "engine/simulation/car_simulators.h"
#include "engine/simulation/manoeuvres.h"

#include <gtest/gtest.h>

namespace twintrack {
namespace {

const Pretraining& sharedPretraining() {
    static const Pretraining trained = pretrain(1, {});
    return trained;
}

TEST(Pretraining, RebuildsRollAndPitchThatItHasNotSeen) {
    EXPECT_LT(sharedPretraining().heldOutError, 0.08);
}

TEST(Pretraining, DependsOnTheSeedAndNotOnTheThreads) {
    const NamedArrays expected = sharedPretraining().weights;
    setThreadCount(1);
    EXPECT_EQ(pretrain(1, {}).weights, expected);
    setThreadCount(0);
    EXPECT_NE(pretrain(2, {}).weights, expected);
}

TEST(Baseline, FindsEveryVirtualVehicleAndPredictsItsBody) {
    for (const VirtualVehicle& vehicle : virtualVehicles()) {
        SCOPED_TRACE(vehicle.name);
        const BaselineTraining trained = trainBaseline(sharedPretraining().weights, vehicle, 1, {});
        EXPECT_LT(trained.rollAgainstHold, 0.5);
        EXPECT_LT(trained.pitchAgainstHold, 1);
        const ParameterTable found = baselineParameters(trained.weights, vehicle);
        for (const int index : {slot::TyreStiffnessFront, slot::TyreStiffnessRear, slot::YawInertia})
            EXPECT_NEAR(found[index].value / parametersOf(vehicle)[index].value, 1, 0.1) << found[index].name;
        for (const auto& [name, array] : sharedPretraining().weights)
            EXPECT_EQ(trained.weights.at(name), array) << name << " was not frozen";
    }
}

TEST(Baseline, WeightsOfAnotherShapeAreRefused) {
    NamedArrays damaged = sharedPretraining().weights;
    damaged.begin()->second.values.pop_back();
    EXPECT_THROW(trainBaseline(damaged, virtualVehicles().front(), 1, {}), InputError);
}

TEST(Tailoring, StartsAtZeroCorrectionAndBringsTheSimulatorToTheLog) {
    const ParameterTable start = parametersOf(virtualVehicleNamed("saloon"));
    std::vector<double> real = valuesOf(start);
    real[slot::TyreStiffnessFront] *= 0.7;
    real[slot::YawInertia] *= 1.3;
    real[slot::RollCompliance] *= 1.5;
    real[slot::BrakeForce] *= 0.7;
    const CleanedLog log = driveManoeuvre(fullVehicleSimulator(), real, standardManoeuvres(9).back());
    const WindowSet windows = cutWindows({&log, 1}, virtualWiring());
    const auto errorOf = [&](const ParameterTable& table) {
        return WindowLoss(windows, fullVehicleSimulator().run(valuesOf(table), windows.episodes, {})).relativeError();
    };

    std::vector<double> curve;
    const Job job({}, [&](const Progress& progress) {
        if (progress.loss)
            curve.push_back(*progress.loss);
    });
    const LearnedCar tailored = tailor(sharedPretraining().weights, start, fullVehicleSimulator(), windows, 1, job);
    EXPECT_NEAR(curve.front() / errorOf(start), 1, 0.01);
    EXPECT_LT(errorOf(tailored.table), 0.3 * errorOf(start));
}

} // namespace
} // namespace twintrack
