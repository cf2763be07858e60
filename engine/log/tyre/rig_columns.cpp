#include "engine/log/tyre/rig_columns.h"

#include "engine/core/statistics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// Best first, in lower case without punctuation. The Tire Test Consortium's SL is the Magic Formula's slip ratio; its
/// SR is taken on the loaded radius.
const std::vector<std::string_view>& usualNames(RigChannel channel) {
    static const std::array<std::vector<std::string_view>, rigChannelCount> names{{
        {"fz", "fzw", "fzh", "load", "verticalload", "normalload", "wheelload", "verticalforce", "normalforce"},
        {"slipratio", "sl", "longslip", "kappa", "longitudinalslip", "sr"},
        {"slipangle", "sa", "slipangl", "alpha"},
        {"camber", "ia", "inclangl", "gamma", "camberangle", "inclination", "inclinationangle"},
        {"pressure", "inflpres", "inflationpressure", "p"},
        {"fx", "fxw", "fxh", "longitudinalforce"},
        {"fy", "fyw", "fyh", "lateralforce", "sideforce"},
        {"sweep"},
    }};
    return names.at(static_cast<std::size_t>(channel));
}

/// The unit that ends a name such as `Fz_kN`. Empty if there is none.
std::string_view unitInRigName(RigChannel channel, std::string_view name) {
    name = name.substr(0, name.find(" #"));
    const std::size_t cut = name.find_last_of("_ ");
    const std::string_view last = cut == std::string_view::npos ? "" : name.substr(cut + 1);
    const Unit* unit = findUnit(quantityOf(channel), last);
    return unit != nullptr && unit->name != "-" ? last : ""; // the end of slip_ratio spells a unit too
}

/// Without its unit, the struct or sheet that it lies in, and the number that tells it from its namesakes.
std::string bareRigName(RigChannel channel, std::string_view name) {
    name = name.substr(0, std::min(name.find(" #"), name.find(" [")));
    name.remove_suffix(unitInRigName(channel, name).size());
    if (const std::size_t mark = name.find_last_of("./"); mark != std::string_view::npos && mark + 1 < name.size())
        name.remove_prefix(mark + 1);
    std::string bare;
    for (const char letter : name)
        if (letter >= 'A' && letter <= 'Z')
            bare += static_cast<char>(letter - 'A' + 'a');
        else if (!std::string_view(" _-.").contains(letter))
            bare += letter;
    return bare;
}

const Column* findRigColumn(const Table& table, RigChannel channel, const ColumnChoices& choices) {
    const auto firstWhere = [&](auto matches) {
        const auto found = std::ranges::find_if(table.columns, matches, &Column::name);
        return found == table.columns.end() ? nullptr : &*found;
    };
    if (const auto chosen = choices.names.find(channel); chosen != choices.names.end())
        return firstWhere(
            [&](const std::string& name) { return name == chosen->second || name.starts_with(chosen->second + " #"); });
    for (const std::string_view usual : usualNames(channel))
        if (const Column* column =
                firstWhere([&](const std::string& name) { return bareRigName(channel, name) == usual; }))
            return column;
    return nullptr;
}

/// One table's column for each channel, or null.
struct RigTable {
    std::array<const Column*, rigChannelCount> columns{};

    const Column* operator[](RigChannel channel) const { return columns.at(static_cast<std::size_t>(channel)); }
};

/// The size that a channel's values reach, spikes aside.
double reachOf(std::span<const RigTable> tables, RigChannel channel) {
    std::vector<double> sizes;
    for (const RigTable& table : tables)
        if (table[channel] != nullptr)
            for (const double value : table[channel]->values)
                sizes.push_back(std::abs(value));
    return sizes.empty() ? 0 : quantile(std::move(sizes), 0.995);
}

/// The unit of a column that gives none: that of its like, or the one in which a tyre could have such values.
std::string inferRigUnit(std::span<const RigTable> tables, RigChannel channel, const RigRows& rows) {
    const bool consortium =
        bareRigName(RigChannel::SlipAngle, rows.column(RigChannel::SlipAngle).name) == "sa" && rows.timeSeries;
    const double reach = reachOf(tables, channel);
    switch (channel) {
    case RigChannel::Load: {
        // The consortium's files are all metric or all in US units, and only the pressure tells which.
        const double pressure = reachOf(tables, RigChannel::Pressure);
        const bool pounds = consortium && pressure > 5 && pressure < 40;
        return pounds ? "lbf" : reach < 60 ? "kN" : "N";
    }
    case RigChannel::Fx:
    case RigChannel::Fy:
        return rows.column(RigChannel::Load).unit;
    case RigChannel::SlipRatio:
        return reach > 2.5 ? "%" : "-";
    case RigChannel::SlipAngle:
        return consortium || reach > 1.6 || reachOf(tables, RigChannel::Camber) > 0.95 ? "deg" : "rad";
    case RigChannel::Camber:
        return reach > 0.95 || rows.column(RigChannel::SlipAngle).unit == "deg" ? "deg" : "rad";
    case RigChannel::Pressure:
        return reach > 5000 ? "Pa" : reach > 50 ? "kPa" : reach > 7 ? "psi" : "bar";
    case RigChannel::Sweep:
        break;
    }
    return "-";
}

std::vector<RigTable> findRigTables(const Source& source, const ColumnChoices& choices) {
    std::vector<RigTable> tables;
    std::vector<std::string> names;
    for (const Table& table : source.tables) {
        RigTable found;
        for (std::size_t i = 0; i < rigChannelCount; ++i)
            found.columns[i] = findRigColumn(table, static_cast<RigChannel>(i), choices);
        if (found[RigChannel::Load] && (found[RigChannel::SlipRatio] || found[RigChannel::SlipAngle]))
            tables.push_back(found);
        for (const Column& column : table.columns)
            names.push_back(column.name);
    }
    for (const auto& [channel, name] : choices.names)
        if (!name.empty() && !std::ranges::contains(names, name))
            throw InputError("it has no column \"{}\" to take as {}. Its columns are: {}.", name, nameOf(channel),
                             fmt::join(names, ", "));
    if (tables.empty())
        throw InputError("no columns of load (fz) and of slip (slip_angle or slip_ratio) were recognised among: {}. "
                         "Name them so, or say which they are, as with --column fz=NAME.",
                         fmt::join(names, ", "));
    return tables;
}

bool hasTimeColumn(const Table& table) {
    return table.timeColumn || std::ranges::any_of(table.columns, [](const Column& column) {
               const std::string name = bareRigName(RigChannel::Sweep, column.name);
               return name == "et" || name == "t" || name == "time" || name == "runtime";
           });
}

void appendRigRows(std::span<const RigTable> tables, const RigTable& table, const ColumnChoices& choices,
                   RigRows& rows) {
    const std::size_t first = rows.points.size();
    rows.points.resize(first + table[RigChannel::Load]->values.size());
    for (std::size_t i = 0; i < tyreInputs.size() + tyreForces.size(); ++i) {
        const auto channel = static_cast<RigChannel>(i);
        const Column* column = table[channel];
        if (column == nullptr)
            continue;
        std::string spelling = choices.units.contains(channel) ? choices.units.at(channel) : column->unit;
        if (spelling.empty())
            spelling = unitInRigName(channel, column->name);
        const bool inferred = spelling.empty();
        if (inferred)
            spelling = inferRigUnit(tables, channel, rows);
        const Unit* unit = findUnit(quantityOf(channel), spelling);
        if (unit == nullptr)
            throw InputError(
                "column \"{}\" is in \"{}\", but {} must be in one of: {}. Say which it is, as with --unit.",
                column->name, spelling, nameOf(channel), unitChoices(quantityOf(channel)));
        if (rows.columns[i].unit.empty())
            rows.columns[i] = {column->name, std::string(unit->name), inferred};
        for (std::size_t row = 0; row < column->values.size(); ++row) {
            RigPoint& point = rows.points[first + row];
            (i < tyreInputs.size() ? point.input.*tyreInputs[i] : point.forces.*tyreForces[i - tyreInputs.size()]) =
                std::isfinite(column->values[row]) ? column->values[row] * unit->inSi : notANumber;
        }
    }
    if (const Column* numbers = table[RigChannel::Sweep]) {
        rows.columns.back() = {numbers->name, "-"};
        rows.sweepNumbers.insert(rows.sweepNumbers.end(), numbers->values.begin(), numbers->values.end());
    }
}

} // namespace

Quantity quantityOf(RigChannel channel) {
    constexpr std::array quantities{Quantity::Force,    Quantity::Ratio, Quantity::Angle, Quantity::Angle,
                                    Quantity::Pressure, Quantity::Force, Quantity::Force, Quantity::Ratio};
    return quantities.at(static_cast<std::size_t>(channel));
}

bool isUsualName(RigChannel channel, std::string_view name) {
    return std::ranges::contains(usualNames(channel), bareRigName(channel, name));
}

RigRows readRigRows(const Source& source, const ColumnChoices& choices) {
    const std::vector<RigTable> tables = findRigTables(source, choices);
    RigRows rows;
    rows.timeSeries = std::ranges::any_of(source.tables, hasTimeColumn);
    for (std::size_t i = 0; i < rigChannelCount; ++i)
        if (const Column* column = tables.front().columns[i])
            rows.columns[i].name = column->name;
    for (const RigTable& table : tables)
        appendRigRows(tables, table, choices, rows);
    if (rows.sweepNumbers.size() != rows.points.size())
        rows.sweepNumbers.clear();
    return rows;
}

std::string describeColumns(std::span<const RigColumn> columns) {
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < columns.size(); ++i)
        if (!columns[i].name.empty())
            parts.push_back(fmt::format("{} = {} [{}{}]", nameOf(static_cast<RigChannel>(i)), columns[i].name,
                                        columns[i].unit, columns[i].unitInferred ? ", " + say("inferred") : ""));
    return fmt::format("{}", fmt::join(parts, "; "));
}

} // namespace twintrack
