#include "engine/estimation/tyre/reduction.h"

#include "engine/estimation/least_squares.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/vehicle/tyre/axle_tyre.h"

namespace twintrack {
namespace {

using AxlePoints = std::array<std::vector<RigPoint>, 2>;

/// The mean of the tyre and its mirror image, where it has one. In pure slip only the force of that slip counts.
TyreForces pairedForces(const TyreModel& tyre, const TyreInput& input, Regime regime) {
    TyreInput mirrored = input;
    mirrored.slipAngle = -input.slipAngle;
    TyreForces forces = forcesOf(tyre, input);
    if (const TyreForces other = forcesOf(tyre, mirrored); validRange(tyre).contains(mirrored))
        forces = {(forces.fx + other.fx) / 2, (forces.fy - other.fy) / 2};
    return {regime == Regime::SlipAngle ? notANumber : forces.fx, regime == Regime::SlipRatio ? notANumber : forces.fy};
}

std::vector<RigPoint> workingPoints(const TyreModel& tyre, double staticLoad, Regime regime) {
    const TyreRange& range = validRange(tyre);
    if (regime == Regime::Combined && !range.combined)
        return {};
    const int angleSteps = regime == Regime::SlipAngle ? 16 : regime == Regime::Combined ? 4 : 0;
    const int ratioSteps = regime == Regime::SlipRatio ? 16 : regime == Regime::Combined ? 4 : 0;
    // Closer together at small slips, where cars mostly drive.
    const auto spaced = [](int step, int steps) {
        return step == 0 ? 0 : step * std::sqrt(std::abs(step) / std::pow(steps, 3));
    };
    const bool pure = regime != Regime::Combined;
    std::vector<RigPoint> points;
    for (const double share : {0.5, 0.75, 1.0, 1.25, 1.5})
        for (int i = -angleSteps; i <= angleSteps; ++i)
            for (int j = -ratioSteps; j <= ratioSteps; ++j) {
                const TyreInput input{share * staticLoad, (pure ? 0.15 : 0.08) * spaced(j, ratioSteps),
                                      (pure ? 12 : 6) * rigDegree * spaced(i, angleSteps),
                                      std::fmin(std::fmax(0, range.lowest.camber), range.highest.camber)};
                const bool slips = pure ? i != 0 || j != 0 : i != 0 && j != 0;
                if (slips && range.contains(input))
                    points.push_back({input, pairedForces(tyre, input, regime), regime});
            }
    // Slips within the range's margin, or forces that the tyre lacks, are no curve to fit.
    const RigCoverage coverage = coverageOf(points);
    if ((regime != Regime::SlipAngle && !coverage.slipRatio) || (regime != Regime::SlipRatio && !coverage.slipAngle))
        points.clear();
    return points;
}

std::vector<RigPoint> reducedResiduals(const Constants<double>& car, int axle, std::vector<RigPoint> points) {
    for (RigPoint& point : points) {
        const TyreForces reduced = simulatedTyreForces(car, axle, point.input);
        point.forces = {reduced.fx - point.forces.fx, reduced.fy - point.forces.fy};
    }
    return points;
}

void fitTyreSlots(const ParameterTable& table, const std::vector<int>& slots, const AxlePoints& points,
                  Constants<double>& car) {
    const auto size = static_cast<Eigen::Index>(slots.size());
    Eigen::VectorXd units(size);
    Eigen::VectorXd start(size);
    LeastSquaresProblem problem{.lower = start, .upper = start};
    for (Eigen::Index k = 0; k < size; ++k) {
        const Parameter& parameter = table[slots[k]];
        units[k] = parameter.spread * (parameter.logarithmic ? parameter.value : 1);
        start[k] = car[slots[k]] / units[k];
        problem.lower[k] = parameter.lower / units[k];
        problem.upper[k] = parameter.upper / units[k];
    }
    const auto errorsAt = [&](const Eigen::VectorXd& x) -> Eigen::VectorXd {
        for (Eigen::Index k = 0; k < size; ++k)
            car[slots[k]] = x[k] * units[k];
        std::vector<double> errors;
        for (const int axle : {frontAxle, rearAxle})
            for (const RigPoint& residual : reducedResiduals(car, axle, points[axle]))
                for (const auto force : tyreForces)
                    errors.push_back(std::isnan(residual.forces.*force) ? 0 : residual.forces.*force);
        return Eigen::Map<Eigen::VectorXd>(errors.data(), std::ssize(errors));
    };
    problem.cost = [&](const Eigen::VectorXd& x) { return errorsAt(x).squaredNorm() / 2; };
    problem.linearise = [&](const Eigen::VectorXd& x) {
        constexpr double step = 1e-6;
        const Eigen::VectorXd errors = errorsAt(x);
        Eigen::MatrixXd jacobian(errors.size(), size);
        for (Eigen::Index k = 0; k < size; ++k)
            jacobian.col(k) = (errorsAt(x + step * Eigen::VectorXd::Unit(size, k)) - errors) / step;
        return NormalEquations(jacobian, errors);
    };
    errorsAt(minimise(problem, start, {.maxIterations = 100}).solution);
}

std::vector<int> slotsToldBy(Regime regime, const AxlePoints& points) {
    if (points[frontAxle].empty() && points[rearAxle].empty())
        return {};
    if (regime == Regime::SlipRatio)
        return {slot::LongitudinalFriction, slot::SlipStiffness};
    if (regime == Regime::Combined)
        return {slot::CombinedSlipLateral, slot::CombinedSlipLongitudinal};
    std::vector<int> slots;
    for (const int axle : {frontAxle, rearAxle})
        if (!points[axle].empty())
            for (const int own :
                 {slot::TyreStiffnessFront, slot::FrictionFront, slot::TyreShapeFront, slot::TyreCurvatureFront})
                slots.push_back(own + axle);
    if (coverageOf(points[frontAxle]).load || coverageOf(points[rearAxle]).load)
        slots.insert(slots.end(), {slot::StiffnessLoadSensitivity, slot::FrictionLoadSensitivity});
    return slots;
}

} // namespace

ReducedTyres reduceTyres(const ParameterTable& car, std::array<const TyreModel*, 2> tyres) {
    Constants<double> constants = constantsIn({}, valuesOf(car));
    ReducedTyres reduced;
    AxlePoints all;
    // In this order, since longitudinal grip is a multiple of lateral grip, and combined slip weakens both.
    for (const Regime regime : {Regime::SlipAngle, Regime::SlipRatio, Regime::Combined}) {
        AxlePoints points;
        for (const int axle : {frontAxle, rearAxle}) {
            if (tyres[axle] != nullptr && (regime == Regime::SlipAngle || !all[axle].empty()))
                points[axle] = workingPoints(*tyres[axle], staticWheelLoad(constants, axle), regime);
            std::ranges::copy(points[axle], std::back_inserter(all[axle]));
        }
        const std::vector<int> slots = slotsToldBy(regime, points);
        fitTyreSlots(car, slots, points, constants);
        std::ranges::copy(slots, std::back_inserter(reduced.slots));
    }
    for (const int axle : {frontAxle, rearAxle}) {
        reduced.scores[axle] = scoreResiduals(reducedResiduals(constants, axle, all[axle]), TyreShare::All);
        if (!all[axle].empty())
            reduced.slots.push_back(slot::TyreSofteningFront + axle); // stays at 0, as in the curve that was fitted
    }
    reduced.values.assign(constants.begin(), constants.end());
    return reduced;
}

} // namespace twintrack
