#include "engine/estimation/tyre/magic_fit.h"

#include "engine/core/statistics.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

/// Starts are compared on this many points, and only the winner sees them all.
constexpr std::size_t searchPoints = 600;
constexpr int searchIterations = 40;
constexpr int finalIterations = 200;

struct CoefficientValue {
    CoefficientKey key;
    double value;
};

using CoefficientChange = std::vector<CoefficientValue>;

/// What differs between fitting Fx and fitting Fy.
struct ForceDirection {
    unsigned trait;
    double TyreForces::* force;
    double TyreInput::* slip;
    Regime pure;
    CoefficientKey friction;
    CoefficientKey stiffness;
    /// Shape trades against curvature, and the asymmetries multiply the curvature, so they cannot carry it through 0.
    std::vector<CoefficientChange> pureStarts;
    std::vector<CoefficientChange> combinedStarts;
};

std::array<ForceDirection, 2> forceDirections() {
    ForceDirection x{mf::fx, &TyreForces::fx, &TyreInput::slipRatio, Regime::SlipRatio, "PDX1", "PKX1"};
    ForceDirection y{mf::fy, &TyreForces::fy, &TyreInput::slipAngle, Regime::SlipAngle, "PDY1", "PKY1"};
    for (const auto& [shape, curvature] : {std::pair{1.3, -1.0}, {1.7, 0.5}, {1.5, -0.1}, {1.5, 0.1}}) {
        x.pureStarts.push_back({{"PCX1", shape}, {"PEX1", curvature}, {"PEX2", 0}, {"PEX3", 0}, {"PEX4", 0}});
        y.pureStarts.push_back({{"PCY1", shape}, {"PEY1", curvature}, {"PEY2", 0}, {"PEY3", 0}, {"PEY4", 0}});
    }
    for (const auto& [slope, curvature] : {std::pair{12.0, 0.0}, {5.0, 0.7}, {20.0, -2.0}}) {
        x.combinedStarts.push_back({{"RBX1", slope}, {"RBX2", slope}, {"RCX1", 1}, {"REX1", curvature}, {"REX2", 0}});
        y.combinedStarts.push_back({{"RBY1", slope},
                                    {"RBY2", slope},
                                    {"RBY3", 0},
                                    {"RCY1", 1},
                                    {"REY1", curvature},
                                    {"REY2", 0},
                                    {"RVY4", 2 * slope},
                                    {"RVY5", 1.9},
                                    {"RVY6", slope}});
    }
    return {x, y};
}

MagicTyre typicalTyre(std::span<const RigPoint> points, MagicTerms terms) {
    MagicTyre tyre;
    const double load = meanOf(points, &TyreInput::load);
    const double step = std::pow(10, std::floor(std::log10(load)) - 1);
    tyre.nominalLoad = std::round(load / step) * step;
    tyre.range = rangeOf(points);
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        if (terms == MagicTerms::Full || coefficientTable[i].has(mf::in36))
            tyre.coefficients.values[i] = coefficientTable[i].typical;
    tyre.coefficients["RCX1"] = tyre.coefficients["RCY1"] = 1;
    return tyre;
}

/// The fit of one force.
class ForceFit {
public:
    ForceFit(ForceDirection direction, std::span<const RigPoint> points, MagicTerms terms)
        : direction_(std::move(direction)), terms_(terms) {
        std::ranges::copy_if(points, std::back_inserter(points_),
                             [&](const RigPoint& point) { return !std::isnan(point.forces.*direction_.force); });
        // Sweeps of the other slip alone hold this force near zero, and tell nothing of how it changes with anything.
        std::vector<RigPoint> telling;
        std::ranges::copy_if(points_, std::back_inserter(telling), [&](const RigPoint& point) {
            return point.regime == direction_.pure || point.regime == Regime::Combined;
        });
        coverage_ = coverageOf(telling);
        sample_ = thinned(points_, searchPoints);
    }

    [[nodiscard]] bool possible() const {
        return direction_.trait == mf::fx ? coverage_.slipRatio : coverage_.slipAngle;
    }
    [[nodiscard]] bool seesPressure() const { return coverage_.pressure; }

    /// The stages, on a sample of the points.
    [[nodiscard]] MagicTyre search(MagicTyre tyre, const Job& job) const {
        const std::vector<RigPoint> pure = purestPoints();
        readOffCurve(pure, tyre);
        tyre = bestOf(problem(pure, tyre, mf::combined), tyre, direction_.pureStarts, job);
        job.report(0.2);
        if (!coverage_.combined)
            return tyre;
        MagicProblem combined = problem(sample_, tyre);
        std::erase_if(combined.free, [](std::size_t row) { return !coefficientTable[row].has(mf::combined); });
        tyre = bestOf(combined, tyre, direction_.combinedStarts, job);
        job.report(0.4);
        // What the other stage has learnt since can change which start is best.
        const MagicProblem all = problem(sample_, tyre);
        tyre = all.solve(tyre, searchIterations, job);
        tyre = bestOf(all, tyre, direction_.pureStarts, job);
        job.report(0.7);
        return bestOf(all, tyre, direction_.combinedStarts, job);
    }

    [[nodiscard]] MagicProblem whole(const MagicTyre& tyre) const { return problem(points_, tyre); }

private:
    [[nodiscard]] MagicProblem problem(const std::vector<RigPoint>& points, const MagicTyre& tyre,
                                       unsigned without = 0) const {
        without |= (coverage_.combined ? 0 : mf::combined) | (coverage_.load ? 0 : mf::load) |
                   (coverage_.camber ? 0 : mf::camber) | (coverage_.pressure ? 0 : mf::pressure);
        MagicProblem result{direction_.force, points};
        for (std::size_t i = 0; i < coefficientTable.size(); ++i)
            if (const CoefficientInfo& info = coefficientTable[i]; info.has(direction_.trait) && !info.has(without) &&
                                                                   tyre.uses(info) &&
                                                                   (terms_ == MagicTerms::Full || info.has(mf::in36)))
                result.free.push_back(i);
        return result;
    }

    /// The points in pure slip or, where those are too few to give a curve, all of them.
    [[nodiscard]] std::vector<RigPoint> purestPoints() const {
        std::vector<RigPoint> pure;
        std::ranges::copy_if(points_, std::back_inserter(pure),
                             [&](const RigPoint& point) { return point.regime == direction_.pure; });
        return pure.size() >= 60 ? thinned(pure, searchPoints) : sample_;
    }

    /// Friction from the greatest forces, and stiffness from the steepest secants.
    void readOffCurve(const std::vector<RigPoint>& points, MagicTyre& tyre) const {
        std::vector<double> grips;
        std::vector<double> secants;
        for (const RigPoint& point : points) {
            grips.push_back(std::abs(point.forces.*direction_.force) / point.input.load);
            if (const double slip = std::abs(point.input.*direction_.slip); slip > negligibleSlipAngle)
                secants.push_back(grips.back() / slip);
        }
        tyre.coefficients[direction_.friction] = quantile(grips, 0.95);
        double& stiffness = tyre.coefficients[direction_.stiffness];
        if (!secants.empty())
            stiffness = std::copysign(quantile(secants, 0.97), stiffness);
    }

    /// The best of `tyre` and the fits from each change of it.
    static MagicTyre bestOf(const MagicProblem& problem, const MagicTyre& tyre,
                            const std::vector<CoefficientChange>& changes, const Job& job) {
        MagicTyre best = tyre;
        for (const CoefficientChange& change : changes) {
            MagicTyre start = tyre;
            for (const auto& [key, value] : change)
                if (std::ranges::contains(problem.free, key.index))
                    start.coefficients[key] = value;
            MagicTyre fitted = problem.solve(start, searchIterations, job);
            if (problem.rmse(fitted) < problem.rmse(best))
                best = std::move(fitted);
        }
        return best;
    }

    ForceDirection direction_;
    MagicTerms terms_;
    std::vector<RigPoint> points_;
    std::vector<RigPoint> sample_;
    RigCoverage coverage_;
};

/// The MF 6.1 tyre with the same forces at the nominal load.
MagicTyre asVersion61(MagicTyre tyre) {
    Coefficients<double>& c = tyre.coefficients;
    c["PKY6"] = c["PHY3"] * c["PKY1"] * std::sin(2 * std::atan(1 / c["PKY2"])) + c["PVY3"];
    c["PKY7"] = c["PVY4"];
    c["PHY3"] = 0;
    tyre.version = MagicVersion::Mf61;
    return tyre;
}

} // namespace

MagicFit fitMagicFormula(std::span<const RigPoint> points, MagicTerms terms, const Job& job) {
    std::vector<ForceFit> fits;
    for (const ForceDirection& direction : forceDirections())
        if (ForceFit fit(direction, points, terms); fit.possible())
            fits.push_back(std::move(fit));
    const auto finish = [&](MagicTyre& tyre) {
        double error = 0;
        for (const ForceFit& fit : fits) {
            const MagicProblem whole = fit.whole(tyre);
            tyre = whole.solve(tyre, finalIterations, job);
            error = std::hypot(error, whole.rmse(tyre));
        }
        return error;
    };

    MagicTyre tyre = typicalTyre(points, terms);
    const double pressure = std::round(meanOf(points, &TyreInput::pressure) / 1000) * 1000;
    const bool byPressure = terms == MagicTerms::Full && std::ranges::any_of(fits, &ForceFit::seesPressure);
    if (byPressure) {
        tyre.version = MagicVersion::Mf61;
        tyre.pressure = tyre.nominalPressure = pressure;
    }
    for (std::size_t i = 0; i < fits.size(); ++i)
        tyre = fits[i].search(tyre, job.part(0.4 * static_cast<double>(i), 0.4 * static_cast<double>(i + 1)));
    const double error = finish(tyre);
    job.report(0.9);

    // More tools read MF 5.2, so MF 6.1 must earn its place.
    if (terms == MagicTerms::Full && !byPressure && coverageOf(points).camber && error > 1e-3 * tyre.nominalLoad) {
        MagicTyre newer = asVersion61(tyre);
        if (pressure > 0)
            newer.pressure = newer.nominalPressure = pressure;
        if (finish(newer) < 0.8 * error)
            tyre = newer;
    }

    MagicFit result{tyre};
    for (const ForceFit& fit : fits)
        fit.whole(tyre).assess(tyre, result.certainties);
    return result;
}

} // namespace twintrack
