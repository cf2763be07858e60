#include "engine/log/tyre/rig.h"

#include "engine/core/english.h"
#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// From −1 to 1: how far a force has the sign of its slip. 0 where there is no such slip.
double signAgreement(std::span<const RigPoint> points, double TyreInput::* slip, double negligible,
                     double TyreForces::* force) {
    double sum = 0;
    double size = 0;
    std::size_t count = 0;
    for (const RigPoint& point : points)
        if (std::abs(point.input.*slip) > negligible && !std::isnan(point.forces.*force)) {
            sum += point.input.*slip * point.forces.*force;
            size += std::abs(point.input.*slip * point.forces.*force);
            ++count;
        }
    return size > 0 && count * 100 > points.size() ? sum / size : 0;
}

bool fyFollowsSlipAngle(std::span<const RigPoint> points) {
    return signAgreement(points, &TyreInput::slipAngle, negligibleSlipAngle, &TyreForces::fy) > 0.3;
}

RigAxes inferAxes(std::span<const RigPoint> points, bool loadIsNegative, std::vector<std::string>& notes) {
    if (fyFollowsSlipAngle(points)) {
        notes.push_back(
            english("Fy has the sign of the slip angle, the mirror of ISO and SAE. It was taken as adapted SAE "
                    "(Pacejka's axes) and negated. If it is the slip angle that is mirrored, choose adapted-iso. "
                    "The fit is in ISO axes either way."));
        return RigAxes::AdaptedSae;
    }
    notes.emplace_back(loadIsNegative
                           ? english("The load is negative, so the axes are SAE: load, slip angle and Fy were negated.")
                           : english("The load is positive and no sign is mirrored in Fy, so the axes are ISO."));
    return loadIsNegative ? RigAxes::Sae : RigAxes::Iso;
}

RigAxes turnToIso(std::vector<RigPoint>& points, std::optional<RigAxes> chosen, std::vector<std::string>& notes) {
    const bool loadIsNegative = meanOf(points, &TyreInput::load) < 0;
    const RigAxes axes = chosen ? *chosen : inferAxes(points, loadIsNegative, notes);
    const bool brakingIsPositive =
        signAgreement(points, &TyreInput::slipRatio, negligibleSlipRatio, &TyreForces::fx) < -0.3;
    if (brakingIsPositive)
        notes.push_back(
            english("Fx opposes the slip ratio, so the slip ratio was taken as positive in braking, and negated."));
    for (RigPoint& point : points) {
        point.input.load *= loadIsNegative ? -1 : 1;
        point.input.slipRatio *= brakingIsPositive ? -1 : 1;
        point.input.slipAngle *= axes == RigAxes::Sae || axes == RigAxes::AdaptedIso ? -1 : 1;
        point.input.camber *= axes == RigAxes::AdaptedIso ? -1 : 1;
        point.forces.fy *= axes == RigAxes::Sae || axes == RigAxes::AdaptedSae ? -1 : 1;
    }
    if (fyFollowsSlipAngle(points))
        throw InputError("in {} axes its Fy would push the tyre further into the slip. Choose other axes, or have them "
                         "worked out.",
                         nameOf(axes));
    return axes;
}

/// The rows that have every input and a force, with the tyre on the ground.
std::vector<std::size_t> usableRigRows(const RigRows& rows, std::vector<std::string>& notes) {
    const double lightest = 0.01 * meanOf(rows.points, &TyreInput::load);
    std::vector<std::size_t> usable;
    for (std::size_t row = 0; row < rows.points.size(); ++row)
        if (const RigPoint& point = rows.points[row];
            point.input.load > lightest &&
            !std::isnan(point.input.slipRatio + point.input.slipAngle + point.input.camber) &&
            !std::isnan(std::fmax(point.forces.fx, point.forces.fy)))
            usable.push_back(row);
    if (usable.empty())
        throw InputError("no row has a load, its slips and a force.");
    if (usable.size() < rows.points.size())
        notes.push_back(english("{} of {} rows lack a value or have no load, and were left out.",
                                rows.points.size() - usable.size(), rows.points.size()));
    return usable;
}

/// A wrong unit would otherwise give a smooth fit of nonsense.
void requirePlausible(const RigRows& rows, std::span<const std::size_t> usable) {
    std::vector<double> grips;
    std::vector<double> angles;
    std::vector<double> ratios;
    for (const std::size_t row : usable) {
        const RigPoint& point = rows.points[row];
        grips.push_back(std::fmax(std::abs(point.forces.fx), std::abs(point.forces.fy)) / point.input.load);
        angles.push_back(std::max(std::abs(point.input.slipAngle), std::abs(point.input.camber)));
        ratios.push_back(std::abs(point.input.slipRatio));
    }
    const auto require = [&](bool plausible, std::string_view what, double value) {
        if (!plausible)
            throw InputError("its {} reach {:.3g}, which no tyre's do. Check the units: {}.", what, value,
                             describeColumns(rows.columns));
    };
    const double grip = quantile(grips, 0.95);
    const double angle = quantile(angles, 0.95) / rigDegree;
    const double ratio = quantile(ratios, 0.95);
    require(grip > 0.005 && grip < 4, say("forces over load"), grip);
    require(angle < 91, say("angles in degrees"), angle);
    require(ratio < 5, say("slip ratios"), ratio);
}

Rig interpretRig(const Source& source, const RigChoices& choices) {
    RigRows rows = readRigRows(source, choices.columns);
    if (!rows.has(RigChannel::Fx) && !rows.has(RigChannel::Fy))
        throw InputError(
            "no column of force (fx or fy) was recognised. Name it so, or say which it is, as with --column fy=NAME.");
    Rig rig{.columns = rows.columns, .notes = source.notes};
    rig.axes = turnToIso(rows.points, choices.axes, rig.notes);
    for (const RigChannel channel : {RigChannel::SlipRatio, RigChannel::SlipAngle, RigChannel::Camber})
        if (!rows.has(channel))
            rig.notes.push_back(english("It has no column of {}, which is taken as 0.", nameOf(channel)));
    const std::vector<std::size_t> usable = usableRigRows(rows, rig.notes);
    requirePlausible(rows, usable);
    rig.sweeps = cutIntoSweeps(rows, usable, rig.notes);
    return rig;
}

} // namespace

Rig rigFrom(const Source& source, const RigChoices& choices) {
    try {
        return interpretRig(source, choices);
    } catch (const InputError& error) {
        throw InputError("{}: {}", source.name, error.what());
    }
}

} // namespace twintrack
