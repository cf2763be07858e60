#pragma once

#include "engine/log/tyre/sweeps.h"
#include "engine/vehicle/tyre/tyre_model.h"

namespace twintrack {

/// The model's forces as the sweep's slip runs evenly through its range, with all else as the sweep holds it.
std::vector<RigPoint> traceSweep(const TyreModel& model, const Sweep& sweep);

/// Sweeps without points, to show a tyre that has no rig data: both pure slips at 0.5, 1 and 1.5 times its usual load,
/// and combined slip at that load.
std::vector<Sweep> plannedSweeps(const TyreModel& model);

/// The distinct values at which sweeps hold the load, the camber or the pressure, in rising order.
std::vector<double> heldLevels(std::span<const Sweep* const> sweeps, double TyreInput::* input);

/// The index of the level nearest to `value`.
std::size_t nearestLevel(std::span<const double> levels, double value);

/// What a pure-slip curve comes to. Measured and modelled curves are read in the same way, so they can be compared.
struct GripFigures {
    double stiffness = notANumber; ///< N per unit of slip: the slope up to 40% of the peak
    double friction = notANumber;  ///< the greatest force over load
};

/// Of `points`, which are the sweep's own or a model's trace of it.
GripFigures gripOf(std::span<const RigPoint> points, const Sweep& sweep);

} // namespace twintrack
