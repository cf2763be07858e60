#pragma once

#include "engine/log/source.h"
#include "engine/log/tyre/rig_point.h"
#include "engine/log/units.h"

#include <map>

namespace twintrack {

/// The inputs in TyreInput's order, then the forces, then the number that some files give each sweep.
enum class RigChannel : std::uint8_t { Load, SlipRatio, SlipAngle, Camber, Pressure, Fx, Fy, Sweep };

template <>
struct Names<RigChannel> {
    static constexpr std::array names{"fz", "slip_ratio", "slip_angle", "camber", "pressure", "fx", "fy", "sweep"};
};

inline constexpr std::size_t rigChannelCount = Names<RigChannel>::names.size();

Quantity quantityOf(RigChannel channel);

/// What the user said of a file's columns. The rest is worked out.
struct ColumnChoices {
    std::map<RigChannel, std::string> names; ///< an empty name: the file has no such column
    std::map<RigChannel, std::string> units;

    bool operator==(const ColumnChoices&) const = default;
};

/// Where a channel was found, and the unit that it was read in.
struct RigColumn {
    std::string name; ///< empty if there is none
    std::string unit;
    bool unitInferred = false; ///< from the size of the values or the file's layout, since the file gives none
};

/// A file's rows in SI, still with the file's own signs. A slip or camber that it has no column for is 0.
struct RigRows {
    std::array<RigColumn, rigChannelCount> columns;
    std::vector<RigPoint> points;
    std::vector<double> sweepNumbers; ///< one for each point, or none
    bool timeSeries = false;

    [[nodiscard]] const RigColumn& column(RigChannel channel) const {
        return columns.at(static_cast<std::size_t>(channel));
    }
    [[nodiscard]] bool has(RigChannel channel) const { return !column(channel).name.empty(); }
};

/// Whether a column of this name is taken for the channel when the user names none.
bool isUsualName(RigChannel channel, std::string_view name);

/// The rows of every table that has a load and a slip. Throws InputError, naming the columns that there are.
RigRows readRigRows(const Source& source, const ColumnChoices& choices = {});

/// "fz: FZ in lbf, slip_angle: SA in deg (inferred), …"
std::string describeColumns(std::span<const RigColumn> columns);

} // namespace twintrack
