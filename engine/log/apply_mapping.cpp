#include "engine/log/apply_mapping.h"

#include "engine/core/constants.h"
#include "engine/core/english.h"
#include "engine/log/time_base.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace twintrack {
namespace {

std::string mappingCure() {
    return say("in the import dialog or in a profile (--profile)");
}

const Column& requireColumn(const Source& source, const std::string& name) {
    const Column* column = findColumn(source, name);
    if (!column)
        throw InputError("{}: the mapping names the column \"{}\", which this file lacks. Map the file again {}.",
                         source.name, name, mappingCure());
    return *column;
}

double requireUnit(const Source& source, const Column& column, const std::string& chosen, Quantity quantity,
                   std::string_view meaning) {
    const std::string& spelling = chosen.empty() ? column.unit : chosen;
    if (const Unit* unit = findUnit(quantity, spelling))
        return unit->inSi;
    throw InputError("{}: the column \"{}\" ({}) {}. Give it one of {}, in the header as \"{} [{}]\" or {}.",
                     source.name, column.name, meaning,
                     spelling.empty() ? say("has no unit") : say("cannot have the unit \"{}\"", spelling),
                     unitChoices(quantity), column.name, unitsOf(quantity).front()->name, mappingCure());
}

Samples scaledSamples(const Samples& values, double factor, double offset) {
    if (factor == 1 && offset == 0 &&
        std::none_of(values.begin(), values.end(), [](double v) { return std::isinf(v); }))
        return values;
    std::vector<double> result(values.size());
    std::transform(values.begin(), values.end(), result.begin(), [=](double value) {
        const double converted = factor * value + offset;
        return std::isfinite(converted) ? converted : notANumber;
    });
    return result;
}

/// The column that times this table's rows, or null.
const Column* clockOf(const Source& source, const Table& table, const TimeMapping& time) {
    const Column* own = table.timeColumn ? &table.columns.at(*table.timeColumn) : nullptr;
    if (time.column.empty())
        return time.rate > 0 ? nullptr : own;
    const Column& named = requireColumn(source, time.column);
    const bool inTable = std::any_of(table.columns.begin(), table.columns.end(),
                                     [&](const Column& column) { return &column == &named; });
    return inTable || (!own && named.values.size() == table.columns.front().values.size()) ? &named : own;
}

std::optional<TimeBase> timeBaseOf(const Source& source, const Table& table, const Column* clock,
                                   const TimeMapping& time) {
    if (clock) {
        const bool chosen = time.column.empty() || clock->name == time.column || clock->unit.empty();
        const double factor = requireUnit(source, *clock, chosen ? time.unit : "", Quantity::Time, "time");
        return makeTimeBase(scaledSamples(clock->values, factor, time.shift));
    }
    if (!(time.rate > 0))
        return std::nullopt;
    std::vector<double> seconds(table.columns.front().values.size());
    for (std::size_t row = 0; row < seconds.size(); ++row)
        seconds[row] = static_cast<double>(row) / time.rate + time.shift;
    return makeTimeBase(std::move(seconds));
}

/// A channel that is logged more slowly than the file's rows has regular empty cells, which are not missing data.
void dropCellsBetweenSamples(Channel& channel) {
    std::size_t filled = 0;
    std::size_t emptyRuns = 0;
    for (std::size_t i = 0; i < channel.values.size(); ++i) {
        filled += !std::isnan(channel.values[i]);
        emptyRuns += std::isnan(channel.values[i]) && (i == 0 || !std::isnan(channel.values[i - 1]));
    }
    if (emptyRuns < 3 || emptyRuns * (emptyRuns < 50 ? 2 : 150) < filled)
        return;
    std::vector<double> time;
    std::vector<double> values;
    for (std::size_t i = 0; i < channel.values.size(); ++i)
        if (!std::isnan(channel.values[i])) {
            time.push_back(channel.time[i]);
            values.push_back(channel.values[i]);
        }
    channel.time = std::move(time);
    channel.values = std::move(values);
}

Samples concatenated(const Samples& first, const Samples& second) {
    std::vector<double> both(first.begin(), first.end());
    both.insert(both.end(), second.begin(), second.end());
    return both;
}

void addRoleChannel(Log& log, Channel channel, const Source& source) {
    const auto same = std::find_if(log.channels.begin(), log.channels.end(),
                                   [&](const Channel& other) { return other.role == channel.role; });
    if (same == log.channels.end()) {
        log.channels.push_back(std::move(channel));
        return;
    }
    if (channel.time.front() < same->time.front())
        std::swap(channel, *same);
    if (channel.time.front() <= same->time.back())
        throw InputError("{}: two columns give {} for the same time. Give the role to one of them, or import the files "
                         "as separate drives.",
                         source.name, channel.name);
    same->time = concatenated(same->time, channel.time);
    same->values = concatenated(same->values, channel.values);
}

/// Adds a table's columns to the log, and widens `covered` by the time of those with a role.
void addTable(Log& log, const Source& source, const Table& table, const FileMapping& mapping, Stretch& covered) {
    const Column* clock = clockOf(source, table, mapping.time);
    const std::optional<TimeBase> base = timeBaseOf(source, table, clock, mapping.time);
    for (const std::string& note : base ? base->notes : std::vector<std::string>{})
        log.notes.push_back(fmt::format("{}: {}", source.name, note));
    for (const Column& column : table.columns) {
        Channel plain{column.name, column.unit};
        if (base) {
            plain.time = base->time;
            plain.values = base->pick(column.values);
            dropCellsBetweenSamples(plain);
        }
        bool mapped = false;
        for (const ColumnMapping& meaning : mapping.columns) {
            if (meaning.column != column.name)
                continue;
            if (plain.time.size() < 2)
                throw InputError("{}: the column \"{}\" has {}. Choose the time column or a fixed rate {}.",
                                 source.name, column.name,
                                 base ? say("fewer than two different times") : say("no time"), mappingCure());
            if (std::none_of(plain.values.begin(), plain.values.end(), [](double v) { return std::isfinite(v); })) {
                log.notes.push_back(english("{}: \"{}\" holds no number, and is not used.", source.name, column.name));
                continue;
            }
            const double factor = factorToSi(source, meaning);
            const double slope = factor * (meaning.flipped ? -meaning.scale : meaning.scale);
            addRoleChannel(
                log, roleChannel(meaning.role, plain.time, scaledSamples(plain.values, slope, factor * meaning.offset)),
                source);
            covered = {std::min(covered.start, plain.time.front()), std::max(covered.end, plain.time.back())};
            mapped = true;
        }
        if (!mapped && &column != clock && !plain.time.empty())
            log.channels.push_back(std::move(plain));
    }
}

/// Files with different channels are of use together only where they overlap.
void requireCommonTime(const Log& log, std::span<const Source> sources, const std::vector<Stretch>& covered) {
    for (std::size_t file = 0; file < covered.size(); ++file)
        for (const Channel& channel : log.channels)
            if (channel.role && covered[file].length() > 0 &&
                (channel.time.back() < covered[file].start || channel.time.front() > covered[file].end))
                throw InputError(
                    "{} runs from {:.3f} to {:.3f} s, but {} of another file from {:.3f} to {:.3f} s. Shift "
                    "one file's time {}, or import the files as separate drives.",
                    sources[file].name, covered[file].start, covered[file].end, channel.name, channel.time.front(),
                    channel.time.back(), mappingCure());
}

void unwrapYaw(Channel& yaw) {
    constexpr double turn = 2 * std::numbers::pi;
    std::vector<double> values(yaw.values.begin(), yaw.values.end());
    double last = notANumber;
    for (double& value : values)
        if (!std::isnan(value))
            last = value += std::isnan(last) ? 0 : turn * std::round((last - value) / turn);
    yaw.values = std::move(values);
}

/// An accelerometer that tilts reads a_y + g sin(roll + bank) and a_x − g sin(pitch − grade).
void removeGravity(Log& log, Channel& sensor) {
    const bool lateral = sensor.role == Role::Ay;
    const Channel* body = log.find(lateral ? Role::Roll : Role::Pitch);
    const Channel* road = log.find(lateral ? Role::RoadBank : Role::RoadGrade);
    if (!body && !road) {
        log.notes.push_back(english("{} holds gravity, which stays in it: the log has no {} to remove it with.",
                                    sensor.name, lateral ? "roll" : "pitch"));
        return;
    }
    std::vector<double> values(sensor.values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double bodyTilt = body ? body->at(sensor.time[i]) : 0;
        const double roadTilt = road ? road->at(sensor.time[i]) : 0;
        values[i] = sensor.values[i] - gravity * std::sin(roadTilt + (lateral ? bodyTilt : -bodyTilt));
    }
    sensor.values = std::move(values);
}

bool sensorHoldsGravity(const Mapping& mapping, Role role) {
    return std::any_of(mapping.files.begin(), mapping.files.end(),
                       [role](const FileMapping& file) { return file.find(role) && file.find(role)->holdsGravity; });
}

} // namespace

double factorToSi(const Source& source, const ColumnMapping& column) {
    const Column& data = requireColumn(source, column.column);
    // A gear is a count, and a pedal that stays within 0 to 1 needs no unit to be understood.
    const Quantity quantity = quantityOf(column.role);
    if (column.role == Role::Gear || (quantity == Quantity::Ratio && column.unit.empty() && data.unit.empty() &&
                                      std::none_of(data.values.begin(), data.values.end(),
                                                   [&](double v) { return std::abs(v * column.scale) > 1.05; })))
        return 1;
    return requireUnit(source, data, column.unit, quantity, nameOf(column.role));
}

Log applyMapping(std::span<const Source> sources, const Mapping& mapping) {
    if (sources.empty() || sources.size() != mapping.files.size())
        throw InputError("The mapping is for {} files, but {} were given.", mapping.files.size(), sources.size());
    Log log;
    std::vector<Stretch> covered(sources.size(), {infinity, -infinity});
    for (std::size_t file = 0; file < sources.size(); ++file) {
        const Source& source = sources[file];
        log.name += (file == 0 ? "" : " + ") + source.name;
        for (const std::string& note : source.notes)
            log.notes.push_back(fmt::format("{}: {}", source.name, note));
        for (const ColumnMapping& column : mapping.files[file].columns) {
            requireColumn(source, column.column);
            if (column.scale == 0)
                throw InputError("{}: the scale of \"{}\" is 0. Give it another {}.", source.name, column.column,
                                 mappingCure());
        }
        for (const Table& table : source.tables)
            if (!table.columns.empty())
                addTable(log, source, table, mapping.files[file], covered[file]);
    }
    if (log.channels.empty())
        throw InputError("{}: no column has a time. Choose the time column or a fixed rate {}.", log.name,
                         mappingCure());
    requireCommonTime(log, sources, covered);
    std::stable_sort(log.channels.begin(), log.channels.end(),
                     [](const Channel& a, const Channel& b) { return a.role && (!b.role || *a.role < *b.role); });
    for (Channel& channel : log.channels) {
        if (channel.role == Role::Yaw)
            unwrapYaw(channel);
        if ((channel.role == Role::Ax || channel.role == Role::Ay) && sensorHoldsGravity(mapping, *channel.role))
            removeGravity(log, channel);
    }
    return log;
}

} // namespace twintrack
