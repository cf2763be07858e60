#pragma once

#include "engine/log/tyre/rig_columns.h"

namespace twintrack {

/// Rows in which one slip is swept while all else is held, or the rows of a file that lie in no such run.
struct Sweep {
    double TyreInput::* swept = nullptr; ///< the slip angle or the slip ratio; null for the other rows
    Regime regime = Regime::Combined;
    TyreInput held; ///< the means
    TyreRange range;
    std::vector<std::size_t> rows; ///< of the file, counted from 0
    std::vector<RigPoint> points;
    bool steady = true; ///< false for what lies between the sweeps of a time series, which a fit should leave out

    /// The force in the direction of the swept slip.
    [[nodiscard]] double TyreForces::* force() const {
        return swept == &TyreInput::slipRatio ? &TyreForces::fx : &TyreForces::fy;
    }
};

/// Cuts by the file's sweep numbers if it has them, and otherwise where a held condition changes. If it finds no
/// sweep, it notes why.
std::vector<Sweep> cutIntoSweeps(const RigRows& rows, std::span<const std::size_t> usable,
                                 std::vector<std::string>& notes);

/// What a fit can learn from a sweep, such as "cornering stiffness, peak, camber".
std::string whatItIdentifies(const Sweep& sweep);

} // namespace twintrack
