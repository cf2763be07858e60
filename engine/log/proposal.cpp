#include "engine/log/proposal.h"

#include "engine/core/statistics.h"
#include "engine/log/column_names.h"
#include "engine/log/time_base.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace twintrack {
namespace {

struct Candidate {
    std::size_t file;
    const Column* column;
    NameReading name;
};

/// The size that all but a few of the values stay below.
double usualPeak(const Column& column) {
    std::vector<double> sizes;
    for (std::size_t i = 0; i < column.values.size(); i += column.values.size() / 50'000 | 1U)
        sizes.push_back(std::abs(column.values[i]));
    return quantile(std::move(sizes), 0.998);
}

/// The share of a column's span that it covers in ordinary forward steps: 1 for a sound clock.
double clockQuality(const Column& column) {
    const double interval = typicalInterval(column.values);
    double steady = 0;
    double all = 0;
    double moves = 0;
    for (std::size_t i = 1; i < column.values.size(); ++i)
        if (const double step = column.values[i] - column.values[i - 1]; std::abs(step) > 0) {
            all += std::abs(step);
            steady += step > 0 && step < 100 * interval ? step : 0;
            ++moves;
        }
    return all > 0 ? (steady / all + moves / static_cast<double>(column.values.size())) / 2 : 0;
}

TimeMapping proposeTime(const Source& source, std::size_t file, std::vector<Doubt>& doubts) {
    const Column* best = nullptr;
    NameReading bestName;
    double bestScore = 0;
    for (const Table& table : source.tables) {
        if (table.timeColumn && findUnit(Quantity::Time, table.columns.at(*table.timeColumn).unit))
            return {};
        for (const Column& column : table.columns) {
            const std::optional<NameReading> name = readColumnName(column.name);
            const bool named = name && !name->role;
            const bool timed = findUnit(Quantity::Time, column.unit) != nullptr;
            if (!named && !timed && !column.name.contains("ime"))
                continue;
            const double quality = clockQuality(column);
            // Quality decides only between a sound clock and a broken one; the name decides the rest.
            const double score = !named && quality < 0.6 ? 0
                                 : named && name->rank == 0 && timed
                                     ? 10
                                     : (quality > 0.9 ? 2 : quality) + (named ? 1 : 0) + (timed ? 0.5 : 0);
            if (score > bestScore) {
                best = &column;
                bestName = named ? *name : NameReading{};
                bestScore = score;
            }
        }
    }
    if (!best) {
        doubts.push_back({file, {}, say("no column is named as time. Choose the time column, or give a fixed rate")});
        return {};
    }
    if (findUnit(Quantity::Time, best->unit))
        return {best->name};
    if (!bestName.unit.empty())
        return {best->name, std::string(findUnit(Quantity::Time, bestName.unit)->name)};
    const std::string unit = likelyTimeUnit(*best);
    if (!(usualPeak(*best) > 9e8 && typicalInterval(best->values) != 1)) // Unix time shows its unit by its size
        doubts.push_back(
            {file, {}, say("the time column \"{}\" has no unit; its values suggest {}", best->name, unit)});
    return {best->name, unit};
}

/// Lets the unit and the values correct the name, or rule it out.
std::optional<Role> roleFor(const Column& column, const NameReading& name) {
    const std::string& unit = column.unit.empty() ? name.unit : column.unit;
    Role role = *name.role;
    if (name.rank == 0)
        return role;
    if (role == Role::Brake && findUnit(Quantity::Pressure, unit))
        role = Role::BrakePressure;
    if (role == Role::BrakePressure && findUnit(Quantity::Ratio, unit) && unit != "-")
        role = Role::Brake;
    if (role == Role::Latitude && findUnit(Quantity::Acceleration, unit))
        role = Role::Ay;
    if (role == Role::Longitude && findUnit(Quantity::Acceleration, unit))
        role = Role::Ax;
    const Unit* known = findUnit(quantityOf(role), unit);
    if (name.kind == NameReading::Kind::AnySteering) {
        const double radians = (known ? known : findUnit(Quantity::Angle, likelyUnit(column, Role::Steer)))->inSi;
        return usualPeak(column) * radians > 0.8 ? Role::SteeringWheel : Role::Steer;
    }
    if (!known && role != Role::Gear && !unit.empty() && !findUnit(Quantity::Ratio, unit) &&
        (isKnownUnit(unit) || name.loose))
        return std::nullopt;
    return role;
}

ColumnMapping proposeColumn(const Candidate& candidate, Role role, std::vector<Doubt>& doubts) {
    const Column& column = *candidate.column;
    const Quantity quantity = quantityOf(role);
    ColumnMapping mapping{column.name, role};
    const auto doubt = [&](Doubt::About about, const std::string& text) {
        doubts.push_back({candidate.file, column.name, fmt::format("\"{}\" {}", column.name, text), about});
    };
    if (!findUnit(quantity, column.unit) && role != Role::Gear) {
        const Unit* inName = findUnit(quantity, candidate.name.unit);
        mapping.unit = inName ? inName->name : likelyUnit(column, role);
        if (!inName && !(column.unit.empty() && mapping.unit == "-"))
            doubt(Doubt::About::Unit,
                  say("({}) has {}; its values suggest {}", nameOf(role),
                      column.unit.empty() ? say("no unit") : say("the unknown unit \"{}\"", column.unit),
                      mapping.unit));
    }
    if (candidate.name.kind == NameReading::Kind::AnySteering && role == Role::Steer)
        doubt(Doubt::About::Role,
              say("may be the angle of the road wheels or of the hand wheel; its size suggests the road wheels"));
    if (candidate.name.loose)
        doubt(Doubt::About::Role, say("may be {}, by part of its name", nameOf(role)));
    if (candidate.name.kind == NameReading::Kind::Compass) {
        mapping.flipped = true;
        mapping.offset = findUnit(quantity, "deg")->inSi * 90 /
                         findUnit(quantity, mapping.unit.empty() ? column.unit : mapping.unit)->inSi;
    }
    return mapping;
}

/// The likeliest column of one file for each role, of those that have a time: a track's map may lie beside a log.
std::map<Role, Candidate> candidatesIn(const Source& source, std::size_t file, const TimeMapping& time) {
    const Column* clock = findColumn(source, time.column);
    const bool someMarked = std::any_of(source.tables.begin(), source.tables.end(),
                                        [](const Table& table) { return table.timeColumn.has_value(); });
    std::map<Role, Candidate> best;
    for (const Table& table : source.tables)
        for (const Column& column : table.columns) {
            if (!table.timeColumn && (clock ? clock->values.size() != column.values.size() : someMarked))
                continue;
            std::optional<NameReading> name = readColumnName(column.name);
            if (!name || !name->role || (name->rank > 0 && isBlank(column)))
                continue;
            const std::optional<Role> role = roleFor(column, *name);
            if (!role)
                continue;
            if (name->rank > 0 && !findUnit(quantityOf(*role), column.unit) && name->unit.empty())
                name->rank += 200;
            if (!best.contains(*role) || name->rank < best.at(*role).name.rank)
                best.insert_or_assign(*role, Candidate{file, &column, *name});
        }
    return best;
}

/// Leaves out what would only repeat another column, or spoil it.
void dropRedundant(std::map<Role, Candidate>& found, const FileMapping& settled) {
    const auto has = [&](Role role) { return found.contains(role) || settled.find(role); };
    const auto dropUnlessNamed = [&](Role role) {
        if (found.contains(role) && found.at(role).name.rank > 0)
            found.erase(role);
    };
    if (found.contains(Role::Yaw) && found.at(Role::Yaw).name.kind == NameReading::Kind::Compass && has(Role::YawRate))
        found.erase(Role::Yaw); // mostly a receiver's course, which wanders at rest
    if (has(Role::SteeringWheel) && found.contains(Role::Steer) &&
        found.at(Role::Steer).name.kind == NameReading::Kind::AnySteering)
        found.erase(Role::Steer);
    if (settled.find(Role::Sideslip))
        dropUnlessNamed(Role::Vy);
    if (has(Role::Vy))
        dropUnlessNamed(Role::Sideslip);
    for (const auto& [one, other] : {std::pair{Role::X, Role::Y}, {Role::Latitude, Role::Longitude}})
        if (!has(one) || !has(other)) {
            dropUnlessNamed(one);
            dropUnlessNamed(other);
        }
}

bool sameColumns(const Source& a, const Source& b, const FileMapping& mapped) {
    return &a != &b && std::all_of(mapped.columns.begin(), mapped.columns.end(),
                                   [&](const ColumnMapping& column) { return findColumn(b, column.column); });
}

/// A role goes to the first file that has it, except among files of one layout, which are parts of one recording.
bool takenByEarlierFile(const Mapping& mapping, std::span<const Source> sources, std::size_t file, Role role) {
    for (std::size_t earlier = 0; earlier < file; ++earlier)
        if (mapping.files[earlier].find(role) && !sameColumns(sources[earlier], sources[file], mapping.files[earlier]))
            return true;
    return false;
}

} // namespace

std::string likelyUnit(const Column& column, Role role) {
    const double peak = usualPeak(column);
    switch (quantityOf(role)) {
    case Quantity::Ratio:
        return role != Role::Gear && peak > 1.05 ? "%" : "-";
    case Quantity::Speed:
        return peak > (role == Role::Vy ? 15 : 70) ? "km/h" : "m/s";
    case Quantity::Angle:
        if (role == Role::Latitude || role == Role::Longitude)
            return peak > 360 ? "arcmin" : "deg";
        if (role == Role::Yaw || role == Role::SteeringWheel)
            return peak > 13 ? "deg" : "rad";
        return peak > (role == Role::Steer ? 1.7 : 0.5) ? "deg" : "rad";
    case Quantity::AngularSpeed:
        if (role == Role::EngineSpeed)
            return peak > 700 ? "rpm" : "rad/s";
        return peak > 6 ? "deg/s" : "rad/s";
    case Quantity::Pressure:
        return peak > 5e4 ? "Pa" : peak > 300 ? "kPa" : "bar";
    default:
        return std::string(infoOf(role).unit);
    }
}

std::string likelyTimeUnit(const Column& column) {
    const double peak = usualPeak(column);
    const double interval = typicalInterval(column.values);
    if (peak > 9e8 && peak < 4e9 && interval <= 10)
        return "s";
    if (peak > 9e17 || interval > 5e5)
        return "ns";
    if (peak > 9e14 || interval > 1000)
        return "us";
    return peak > 9e11 || interval > 1 ? "ms" : "s";
}

Proposal proposeMapping(std::span<const Source> sources, std::span<const Profile> profiles) {
    Proposal proposal{.canonical = true};
    for (std::size_t file = 0; file < sources.size(); ++file) {
        const Source& source = sources[file];

        FileMapping& mapping = proposal.mapping.files.emplace_back();
        bool settled = false;
        for (const Profile& profile : profiles)
            if (std::optional<FileMapping> match = matchProfile(profile, source)) {
                mapping = std::move(*match);
                proposal.profile = profile.name;
                proposal.canonical = false;
                settled = profile.recognisedBy.empty();
                break;
            }
        if (settled)
            continue;
        if (mapping.time == TimeMapping{})
            mapping.time = proposeTime(source, file, proposal.doubts);
        std::map<Role, Candidate> found = candidatesIn(source, file, mapping.time);
        dropRedundant(found, mapping);
        for (const auto& [role, candidate] : found) {
            const std::string& name = candidate.column->name;
            const bool used = std::any_of(mapping.columns.begin(), mapping.columns.end(),
                                          [&](const ColumnMapping& column) { return column.column == name; });
            if (used || mapping.find(role) || takenByEarlierFile(proposal.mapping, sources, file, role))
                continue;
            mapping.columns.push_back(proposeColumn(candidate, role, proposal.doubts));
            proposal.canonical = proposal.canonical && candidate.name.rank == 0;
        }
    }
    proposal.canonical = proposal.canonical && proposal.doubts.empty();
    return proposal;
}

} // namespace twintrack
