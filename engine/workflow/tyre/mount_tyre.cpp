#include "engine/workflow/tyre/mount_tyre.h"

#include "engine/core/english.h"
#include "engine/estimation/tyre/reduction.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/vehicle/tyre/axle_tyre.h"

#include <fmt/format.h>

namespace twintrack {
namespace {

constexpr std::array axleWords{translatable("front"), translatable("rear")};

/// One standard deviation of ln(road value / rig value), for stiffness and for grip.
constexpr double rigToRoadSpread = 0.25;

double wheelLoadIn(const ParameterTable& car, int axle) {
    return staticWheelLoad(constantsIn({}, valuesOf(car)), axle);
}

bool isLeftToLogs(int index) {
    return index == slot::TyreStiffnessFront || index == slot::TyreStiffnessRear || index == slot::FrictionFront ||
           index == slot::FrictionRear;
}

std::string closenessOf(std::span<const TyreScore> scores, double load) {
    constexpr std::array regimeWords{translatable("pure slip angle"), translatable("pure slip ratio"),
                                     translatable("combined slip")};
    std::string list;
    for (std::size_t place = scores.size(); place-- > 0;) {
        const TyreScore& score = scores[place];
        if (!score.regime)
            continue;
        const double percent = 100 * std::fmax(score.rmse.fx, score.rmse.fy) / load;
        const char* regime = regimeWords.at(static_cast<std::size_t>(*score.regime));
        list = list.empty() ? english("{:.1f}% in {}", percent, regime)
                            : english("{:.1f}% in {}, {}", percent, regime, list);
    }
    return english("The simulators follow it to an RMSE of {}, as shares of that load.", list);
}

} // namespace

void mountTyre(Project& project, const std::vector<int>& axles, const LabTyre* tyre) {
    Mounts mounts = project.tyreLab.mounts;
    for (const int axle : axles)
        mounts.axles.at(axle) = tyre != nullptr ? std::optional(MountedTyre{tyre->name, tyre->model}) : std::nullopt;
    std::map<std::string, ParameterEdit> edits = project.settings.parameterEdits;
    for (const std::string& name : std::exchange(mounts.parameters, {}))
        edits.erase(name);

    if (mounts.axles[frontAxle] || mounts.axles[rearAxle]) {
        if (!project.vehicle.mass || project.vehicle.wheelbase <= 0)
            throw InputError("A tyre's forces depend on its load. Enter the vehicle's mass and wheelbase first.");
        const ParameterTable car = carParameters(project.vehicle, {});
        const auto modelOn = [&](int axle) { return mounts.axles[axle] ? &mounts.axles[axle]->model : nullptr; };
        const ReducedTyres reduced = reduceTyres(car, {modelOn(frontAxle), modelOn(rearAxle)});
        for (const int axle : {frontAxle, rearAxle}) {
            std::optional<MountedTyre>& mounted = mounts.axles[axle];
            if (!mounted)
                continue;
            mounted->load = wheelLoadIn(car, axle);
            if (const TyreRange& range = validRange(mounted->model);
                mounted->load < 0.95 * range.lowest.load || mounted->load > 1.05 * range.highest.load)
                throw InputError("A {} wheel carries {:.0f} N, and {} is valid from {:.0f} to {:.0f} N only. Check the "
                                 "vehicle's mass.",
                                 translated(axleWords[axle]), mounted->load, mounted->name, range.lowest.load,
                                 range.highest.load);
            if (reduced.scores[axle].empty())
                throw InputError("{} has no Fy over a range of slip angle at a {} wheel's load of {:.0f} N, so it "
                                 "cannot go on that axle.",
                                 mounted->name, translated(axleWords[axle]), mounted->load);
            mounted->closeness = closenessOf(reduced.scores[axle], mounted->load);
        }
        for (const int index : reduced.slots) {
            mounts.parameters.push_back(car[index].name);
            edits[car[index].name] = isLeftToLogs(index)
                                         ? ParameterEdit{.value = reduced.values[index], .spread = rigToRoadSpread}
                                         : ParameterEdit{.value = reduced.values[index], .fixed = true};
        }
    }
    project.tyreLab.mounts = std::move(mounts);
    project.settings.parameterEdits = std::move(edits);
}

std::vector<std::string> describeMounts(const Project& project) {
    std::vector<std::string> lines;
    for (const int axle : {frontAxle, rearAxle})
        if (const std::optional<MountedTyre>& mounted = project.tyreLab.mounts.axles[axle]) {
            const bool current =
                project.vehicle.mass &&
                std::abs(wheelLoadIn(carParameters(project.vehicle, {}), axle) / mounted->load - 1) < 0.01;
            lines.push_back(say("On the {} axle: {}, at {:.0f} N a wheel. {}", translated(axleWords[axle]),
                                mounted->name, mounted->load,
                                current ? translated(mounted->closeness)
                                        : say("That load has changed since, so put the tyre on again.")));
        }
    return lines;
}

} // namespace twintrack
