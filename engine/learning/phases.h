#pragma once

#include "engine/core/named_array.h"
#include "engine/evaluation/windows.h"
#include "engine/simulation/simulator.h"
#include "engine/simulation/virtual_vehicles.h"

/// The training phases, behind plain types. The same seed gives the same result, on any number of threads.
namespace twintrack {

struct Pretraining {
    NamedArrays weights;
    double heldOutError = 0; ///< RMSE of rebuilt roll and pitch over their RMS, on a drive that it was not trained on
};

/// Trains the suspension network and its inverse on the virtual logs of every vehicle type.
Pretraining pretrain(std::uint32_t seed, const Job& job);

struct BaselineTraining {
    NamedArrays weights; ///< with the suspension networks, and the parameters that it found
    /// RMSE over that of holding the start value, over 5 s windows of a drive that it was not trained on.
    double rollAgainstHold = 0;
    double pitchAgainstHold = 0;
};

/// Trains the chassis network and its head, through the single-track model, on the virtual logs of one vehicle. It is
/// told the vehicle's size, mass, engine and gearbox, and must find the rest.
BaselineTraining trainBaseline(const NamedArrays& pretrained, const VirtualVehicle& vehicle, std::uint32_t seed,
                               const Job& job);

/// The virtual vehicle as the baseline found it. Throws InputError if the weights are not a baseline's.
ParameterTable baselineParameters(const NamedArrays& baseline, const VirtualVehicle& vehicle);

/// The slots that the baseline's head gives.
std::span<const int> baselineSlots();

struct LearnedCar {
    NamedArrays weights;
    ParameterTable table;
};

/// Trains the tailoring module on real windows by the pseudo loss, with the simulator in the loop. It corrects the free
/// parameters of `start`, the baseline's. The baseline's networks are used, and stay as they are.
LearnedCar tailor(const NamedArrays& baseline, const ParameterTable& start, const Simulator& simulator,
                  const WindowSet& windows, std::uint32_t seed, const Job& job);

/// The physics-informed estimator: a network gives the parameters from recent driving, and the single-track model
/// predicts the next states of these short windows. It trains the longitudinal parameters, then the lateral ones.
LearnedCar trainPinn(const ParameterTable& start, const WindowSet& shortWindows, std::uint32_t seed, const Job& job);

} // namespace twintrack
