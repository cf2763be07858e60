#include "engine/log/mapping_check.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/log/apply_mapping.h"
#include "engine/log/standstill.h"
#include "engine/log/units.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace twintrack {
namespace {

constexpr double usualSteeringRatio = 15;

bool signIsWrong(const Relation& relation) {
    return relation.typical > 0 && relation.gain < 0;
}

/// How many times the gain lies outside its bounds; 1 or less within them.
double excessOf(const Relation& relation) {
    return std::max(std::abs(relation.gain) / relation.high, relation.low / std::abs(relation.gain));
}

bool comparesWheel(const Relation& relation) {
    return isWheelSpeed(relation.powers.front().first);
}

double sizeCost(const std::vector<Relation>& relations, bool withWheels) {
    double cost = 0;
    for (const Relation& relation : relations) {
        if (!withWheels && comparesWheel(relation))
            continue;
        const bool identity = relation.low > 0.3 && relation.high < 3;
        const double typical = identity ? 1 : relation.typical;
        cost += excessOf(relation) > 1 ? 1 : 0;
        cost += typical > 0
                    ? (identity ? 0.2 : 0.05) * std::min(2.0, std::abs(std::log(std::abs(relation.gain) / typical)))
                    : 0;
    }
    return cost;
}

bool movesTogether(Role one, Role other) {
    const auto position = [](Role role) { return role == Role::X || role == Role::Y; };
    return one == other || (position(one) && position(other));
}

/// A logger may record the throttle that was asked for while a safety switch cuts the drive.
bool throttleDrivesNothing(const Log& log) {
    const Channel* throttle = log.find(Role::Throttle);
    if (!throttle || log.has(Role::Brake) || log.has(Role::BrakePressure) || log.has(Role::Gear))
        return false;
    std::vector<double> resting;
    for (const Stretch& stop : findStandstills(log))
        resting.insert(resting.end(), throttle->values.begin() + throttle->countUpTo(stop.start),
                       throttle->values.begin() + throttle->countUpTo(stop.end));
    return median(std::move(resting)) > std::max(0.2, 0.8 * median({throttle->values.begin(), throttle->values.end()}));
}

/// Explains broken relations by changes to single channels.
class Diagnosis {
public:
    Diagnosis(std::vector<Relation> relations, std::span<const Source> sources, const Mapping& mapping)
        : relations_(std::move(relations)) {
        for (std::size_t file = 0; file < sources.size(); ++file)
            for (const ColumnMapping& column : mapping.files[file].columns)
                columns_[column.role] = {column.column, factorToSi(sources[file], column),
                                         !findColumn(sources[file], column.column)->unit.empty()};
    }

    std::vector<Concern> run() {
        // The wheels come last: four of them in the same wrong unit as vx would outvote the laws of motion.
        for (const bool withWheels : {false, true})
            while (blameOneUnit(withWheels)) {
            }
        for (const Relation& relation : relations_)
            if (excessOf(relation) > 1)
                blame(relation.powers.front().first, relation.wrongSize, std::nullopt, sizeIsPlain(relation));
        blameSigns();
        return std::move(concerns_);
    }

    [[nodiscard]] std::string columnOf(Role role) const {
        return columns_.contains(role) ? columns_.at(role).name : std::string(nameOf(role));
    }

private:
    struct MappedColumn {
        std::string name;
        double inSi = 1;
        bool unitStated = false;
        bool rescaled = false;
    };
    struct Change {
        Role role = Role::Vx;
        double factor = 1;
        MappingFix fix;
        double unlikeliness = 0;
    };

    static bool sizeIsPlain(const Relation& relation) {
        return relation.plainBeyond > 0 && excessOf(relation) > relation.plainBeyond;
    }

    void blame(Role role, const std::string& evidence, std::optional<MappingFix> fix, bool plain) {
        concerns_.push_back({role, columnOf(role), evidence, std::move(fix), plain});
    }

    [[nodiscard]] std::vector<Change> changesOf(Role role, const Relation& broken) const {
        std::vector<Change> changes;
        if (!columns_.contains(role) || columns_.at(role).rescaled)
            return changes;
        const std::vector<const Unit*> units = unitsOf(quantityOf(role));
        const bool onGlobe = role == Role::Latitude || role == Role::Longitude;
        const std::size_t common = quantityOf(role) == Quantity::Speed || onGlobe || role == Role::EngineSpeed ? 3 : 2;
        for (std::size_t i = 0; i < (quantityOf(role) == Quantity::Pressure ? units.size() : common); ++i)
            changes.push_back(
                {role,
                 units[i]->inSi / columns_.at(role).inSi,
                 {.unit = std::string(units[i]->name), .description = say("read it as {}", units[i]->name)}});
        if (role == Role::Steer && !columns_.contains(Role::SteeringWheel))
            changes.push_back({role,
                               1 / usualSteeringRatio,
                               {.role = Role::SteeringWheel,
                                .description = say("map it as steering_wheel, the hand wheel's angle")}});
        if (const double radius = 1 / broken.gain; isWheelSpeed(role) && radius > 0.02 && radius < 0.7)
            changes.push_back(
                {role,
                 radius,
                 {.scale = radius, .description = say("scale it by {:.4g}, as rad/s times a wheel's radius", radius)},
                 0.012});
        return changes;
    }

    [[nodiscard]] std::vector<Relation> relationsAfter(const Change& change) const {
        std::vector<Relation> after = relations_;
        for (Relation& relation : after)
            relation.gain *= std::pow(change.factor, relation.powerOf(change.role));
        return after;
    }

    /// Takes the change of unit that mends the most. False if none mends anything.
    bool blameOneUnit(bool withWheels) {
        std::optional<Change> best;
        double lowest = sizeCost(relations_, withWheels) - 0.6;
        for (const Relation& relation : relations_)
            for (std::size_t place = 0; excessOf(relation) > 1 && place < relation.powers.size(); ++place)
                for (const Change& change : changesOf(relation.powers[place].first, relation)) {
                    const double cost = sizeCost(relationsAfter(change), withWheels) + change.unlikeliness +
                                        0.005 * static_cast<double>(place) +
                                        (columns_.at(change.role).unitStated ? 0.02 : 0);
                    if (cost < lowest) {
                        lowest = cost;
                        best = change;
                    }
                }
        if (!best)
            return false;
        std::vector<Relation> after = relationsAfter(*best);
        std::string evidence;
        bool plain = false;
        for (std::size_t i = 0; i < after.size(); ++i)
            if (excessOf(relations_[i]) > 1 && excessOf(after[i]) <= 1) {
                evidence += (evidence.empty() ? "" : "; ") + relations_[i].wrongSize;
                plain = plain || sizeIsPlain(relations_[i]);
            }
        blame(best->role, evidence, best->fix, plain);
        columns_.at(best->role).rescaled = true;
        relations_ = std::move(after);
        return true;
    }

    /// Tries every set of reversed channels: one at a time, a log with two wrong signs would end up mirrored.
    void blameSigns() {
        if (std::none_of(relations_.begin(), relations_.end(), signIsWrong))
            return;
        std::vector<Role> suspects; // the likeliest first
        for (const Role role : {Role::Brake, Role::BrakePressure, Role::BrakeTorque, Role::Roll, Role::Pitch, Role::Vy,
                                Role::Sideslip, Role::Ax, Role::Ay, Role::Yaw, Role::Y, Role::Longitude, Role::Steer,
                                Role::SteeringWheel, Role::YawRate, Role::DriveSpeed, Role::Vx})
            if (columns_.contains(role))
                suspects.push_back(role);
        const auto turns = [](const Relation& relation, Role role) {
            return relation.powerOf(role) % 2 != 0 || relation.mirror == role;
        };
        unsigned best = 0;
        double lowest = infinity;
        for (unsigned set = 0; set < 1U << suspects.size(); ++set) {
            double cost = 0;
            for (std::size_t k = 0; k < suspects.size(); ++k)
                // A map mirrors the world, and nearly every log drives forwards.
                cost += (set >> k & 1U) * (suspects[k] == Role::Vx || suspects[k] == Role::Longitude
                                               ? 3.5
                                               : 1 + 0.01 * static_cast<double>(k));
            for (const Relation& relation : relations_) {
                bool wrong = signIsWrong(relation);
                for (std::size_t k = 0; relation.typical > 0 && k < suspects.size(); ++k)
                    wrong = wrong != ((set >> k & 1U) != 0 && turns(relation, suspects[k]));
                cost += wrong ? 20 : 0;
            }
            if (cost < lowest) {
                lowest = cost;
                best = set;
            }
        }
        for (std::size_t k = 0; k < suspects.size(); ++k) {
            if ((best >> k & 1U) == 0)
                continue;
            std::string evidence;
            bool plain = false;
            for (const Relation& relation : relations_)
                if (signIsWrong(relation) && turns(relation, suspects[k])) {
                    evidence += (evidence.empty() ? "" : "; ") + relation.wrongSign;
                    plain = plain || relation.signIsCertain;
                }
            blame(suspects[k], evidence.empty() ? say("it follows another channel whose sign is reversed") : evidence,
                  MappingFix{.flip = true, .description = say("reverse its sign")}, plain);
        }
    }

    std::vector<Relation> relations_;
    std::map<Role, MappedColumn> columns_;
    std::vector<Concern> concerns_;
};

} // namespace

std::string Concern::message() const {
    const std::string subject =
        column == nameOf(channel) ? column : fmt::format("\"{}\" ({})", column, nameOf(channel));
    return say("{} looks wrong: {}. {}", subject, evidence,
               fix ? say("The likely fix: {}.", fix->description) : say("Check its role, unit and scale."));
}

std::vector<Concern> checkMapping(const Log& log, std::span<const Source> sources, const Mapping& mapping,
                                  const SteeringGeometry& geometry) {
    Diagnosis diagnosis(measureRelations(log, geometry), sources, mapping);
    std::vector<Concern> concerns = diagnosis.run();
    const bool poseInDoubt = std::any_of(concerns.begin(), concerns.end(), [](const Concern& concern) {
        return concern.channel == Role::Yaw || concern.channel == Role::Y || concern.channel == Role::Vy ||
               concern.channel == Role::Longitude || concern.channel == Role::Vx;
    });
    if (const std::optional<double> error = poseInDoubt ? std::nullopt : headingError(log)) {
        const double degrees = *error * 180 / std::numbers::pi;
        concerns.push_back({Role::Yaw, diagnosis.columnOf(Role::Yaw),
                            say("the path runs {:.0f}° away from where yaw points", std::abs(degrees)),
                            MappingFix{.addedSi = *error, .description = say("add {:.1f}° to it", degrees)}});
    }
    if (throttleDrivesNothing(log))
        concerns.push_back(
            {Role::Throttle, diagnosis.columnOf(Role::Throttle),
             say("it is as open at standstill as under way, so it does not show when the drive was on"),
             MappingFix{.unmap = true, .description = say("give it no role, so that the logged speed is imposed")}});
    return concerns;
}

void applyFix(Mapping& mapping, std::span<const Source> sources, const Concern& concern) {
    if (!concern.fix)
        return;
    const MappingFix& fix = *concern.fix;
    for (FileMapping& file : mapping.files)
        std::erase_if(file.columns,
                      [&](const ColumnMapping& column) { return fix.unmap && column.role == concern.channel; });
    for (std::size_t file = 0; file < sources.size(); ++file)
        for (ColumnMapping& column : mapping.files[file].columns) {
            if (fix.unit.empty() ? column.role != concern.channel : !movesTogether(column.role, concern.channel))
                continue;
            if (!fix.unit.empty())
                column.unit = fix.unit;
            column.flipped = column.flipped != fix.flip;
            column.scale *= fix.scale;
            column.offset = column.offset * (fix.flip ? -fix.scale : fix.scale) +
                            fix.addedSi / factorToSi(sources[file], column) + 0.0;
            column.role = fix.role.value_or(column.role);
        }
}

} // namespace twintrack
