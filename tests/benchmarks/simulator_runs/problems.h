#pragma once

#include "engine/estimation/parameter_space.h"
#include "engine/evaluation/windows.h"
#include "engine/project/project.h"
#include "engine/simulation/external/simulator_setup.h"
#include "engine/simulation/simulator.h"

namespace twintrack::bench {

/// A simulator as a black box, and the inputs that it is driven with.
struct BlackBox {
    std::string name;
    SimulatorSetup setup; ///< for its parameters
    std::shared_ptr<const Simulator> simulator;
    VehicleFacts facts;
    Log inputs;
};

/// The full vehicle, with eight parameters showing.
BlackBox builtInBox();
/// A folder with simulator.json, vehicle.json and train-drive.csv.
BlackBox externalBox(const std::filesystem::path& folder);

/// A simulated, noisy log at hidden values, and a start that is 20% to 35% off in each of them.
struct Problem {
    Project project;
    WindowSet runs;
    ParameterTable start;
    std::vector<double> truth;
};

/// With `mismatch`, the logged vehicle has what the simulator lacks: steering that lags and is progressive, and pedals
/// that are not linear.
Problem drawProblem(const BlackBox& box, bool mismatch, std::uint32_t seed);

/// Errors in multiples of each sensor's noise, scaled so that their norm is their RMS.
Eigen::VectorXd errorsOf(const Trajectory& trajectory, const WindowSet& runs);

} // namespace twintrack::bench
