#pragma once

#include "engine/vehicle/lab/model.h"
#include "engine/workflow/sheet_car.h"

#include <Eigen/Core>

/// Between the parameter table of a planar model and a sheet.
namespace twintrack::lab {

/// Those that the model reads, without intervals.
std::vector<SheetParameter> listPlanarParameters(const ParameterTable& table, Kind kind, const Wiring& wiring);

/// Gives the fitted parameters their interval and status, from PlanarFit::spread95().
void assessPlanarParameters(Sheet& sheet, const ParameterTable& table, const Eigen::MatrixXd& spread95);

/// carOf() for a sheet of this model. Also throws InputError if `log` lacks one of its inputs.
SheetCar planarVehicleOf(const Sheet& sheet, Kind kind, const CleanedLog* log);

} // namespace twintrack::lab
