#include "engine/workflow/tyre/fit_tyre.h"

#include "engine/core/english.h"
#include "engine/core/parallel.h"
#include "engine/estimation/tyre/magic_fit.h"
#include "engine/estimation/tyre/network_fit.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <mutex>
#include <numeric>
#include <random>

namespace twintrack {
namespace {

constexpr std::size_t fewestRigPoints = 15;
/// More of a rig's samples than this only repeat their neighbours.
constexpr std::size_t mostTrainingPoints = 10'000;
constexpr std::size_t sweepFolds = 5;

/// std::shuffle differs between standard libraries, and a seed must give the same split everywhere.
template <class Item>
void shuffleAlike(std::vector<Item>& items, std::mt19937& random) {
    for (std::size_t i = items.size(); i > 1; --i)
        std::swap(items[i - 1], items[random() % i]);
}

/// Training, validation and test points, each in the data's order.
using PointShares = std::array<std::vector<RigPoint>, 3>;

PointShares splitPoints(std::span<const RigPoint> points, std::uint32_t seed) {
    std::vector<std::size_t> ranks(points.size());
    std::ranges::iota(ranks, 0);
    std::mt19937 random(seed);
    shuffleAlike(ranks, random);
    PointShares shares;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t percent = 100 * ranks[i] / points.size();
        shares[percent < 70 ? 0 : percent < 85 ? 1 : 2].push_back(points[i]);
    }
    return shares;
}

/// Deals each regime's sweeps out in turn. A regime's only sweep stays in every fit, as do scattered points.
std::vector<std::vector<const Sweep*>> dealSweeps(std::span<const Sweep* const> sweeps, std::uint32_t seed) {
    std::vector<std::vector<const Sweep*>> folds(sweepFolds);
    std::mt19937 random(seed);
    std::size_t dealt = 0;
    for (const Regime regime : {Regime::SlipAngle, Regime::SlipRatio, Regime::Combined}) {
        std::vector<const Sweep*> alike;
        std::ranges::copy_if(sweeps, std::back_inserter(alike),
                             [&](const Sweep* sweep) { return sweep->swept != nullptr && sweep->regime == regime; });
        shuffleAlike(alike, random);
        if (alike.size() > 1)
            for (const Sweep* sweep : alike)
                folds[dealt++ % sweepFolds].push_back(sweep);
    }
    folds.resize(std::min(dealt, sweepFolds));
    return folds;
}

CoefficientVerdict verdictOf(const std::optional<CoefficientCertainty>& certainty, const CoefficientInfo& info) {
    if (!certainty)
        return {info.has(mf::scale) ? Status::Given : Status::Assumed};
    return {certainty->weak      ? Status::Weak
            : certainty->atBound ? Status::AtBound
                                 : Status::Identified,
            certainty->standardError};
}

LabTyre fitShares(const PointShares& shares, TyreMethod method, std::uint32_t seed, const Job& job) {
    const std::vector<RigPoint> training = thinned(shares[0], mostTrainingPoints);
    LabTyre tyre{.name = std::string(nameOf(method)), .method = method};
    if (method == TyreMethod::Network) {
        tyre.model = fitNetwork(training, thinned(shares[1], mostTrainingPoints / 4), {.seed = seed}, job).tyre;
        return tyre;
    }
    const MagicFit fit =
        fitMagicFormula(training, method == TyreMethod::Mf ? MagicTerms::Full : MagicTerms::Truncated36, job);
    tyre.model = fit.tyre;
    for (std::size_t i = 0; i < coefficientTable.size(); ++i)
        tyre.verdicts.values[i] = verdictOf(fit.certainties.values[i], coefficientTable[i]);
    return tyre;
}

std::vector<RigPoint> heldOutResiduals(std::span<const Sweep* const> sweeps, std::span<const Sweep* const> heldOut,
                                       std::span<const RigPoint> points, TyreMethod method, std::uint32_t seed,
                                       const Job& job) {
    std::vector<RigPoint> kept;
    std::vector<RigPoint> unseen;
    for (const Sweep* sweep : sweeps) {
        const bool isHeldOut = std::ranges::contains(heldOut, sweep);
        std::ranges::copy(points.first(sweep->points.size()), std::back_inserter(isHeldOut ? unseen : kept));
        points = points.subspan(sweep->points.size());
    }
    return residualsOf(fitShares(splitPoints(kept, seed), method, seed, job).model, unseen);
}

/// What the data left out, and what the tyre does about it.
std::vector<std::string> limitsOfFit(std::span<const RigPoint> points, TyreMethod method) {
    const RigCoverage coverage = coverageOf(points);
    const bool network = method == TyreMethod::Network;
    std::vector<std::string> notes;
    const auto noteUnless = [&](bool covered, const std::string& lack, std::string_view formula,
                                std::string_view learnt) {
        if (!covered)
            notes.push_back(english("The data has {}, so {}.", lack, network ? learnt : formula));
    };
    noteUnless(coverage.slipRatio, english("no Fx over a range of slip ratio"),
               english("Fx was not fitted: its coefficients are a typical tyre's"), english("the network gives no Fx"));
    noteUnless(coverage.slipAngle, english("no Fy over a range of slip angle"),
               english("Fy was not fitted: its coefficients are a typical tyre's"), english("the network gives no Fy"));
    noteUnless(coverage.combined, english("no combined slip"),
               english("the combined-slip coefficients are a typical tyre's"),
               english("the network's forces in combined slip mean nothing"));
    noteUnless(coverage.load, english("one load, {:.0f} N", meanOf(points, &TyreInput::load)),
               english("the effect of load was not fitted, and friction is the same at every load"),
               english("the network's forces are in proportion to load"));
    noteUnless(coverage.camber, english("one camber"), english("camber has no effect"),
               english("the network ignores camber"));
    if (coverage.pressure && method != TyreMethod::Mf)
        notes.push_back(
            english("The data has several pressures, which only mf tells apart. Leave out all but one's sweeps."));
    return notes;
}

void noteCoefficients(LabTyre& tyre) {
    for (const Status status : {Status::Weak, Status::AtBound}) {
        std::vector<std::string_view> names;
        for (std::size_t i = 0; i < coefficientTable.size(); ++i)
            if (tyre.verdicts.values[i].status == status)
                names.push_back(coefficientTable[i].name);
        if (!names.empty())
            tyre.notes.push_back(status == Status::Weak
                                     ? english("The data does not determine {}.", fmt::join(names, ", "))
                                     : english("The fit ended on a bound of {}.", fmt::join(names, ", ")));
    }
}

} // namespace

std::vector<const Sweep*> usedSweeps(std::span<const RigEntry> rigs) {
    std::vector<const Sweep*> sweeps;
    for (const RigEntry& entry : rigs)
        for (std::size_t i = 0; i < entry.used.size(); ++i)
            if (entry.used[i])
                sweeps.push_back(&entry.rig->sweeps[i]);
    return sweeps;
}

std::vector<RigPoint> pointsOf(std::span<const Sweep* const> sweeps) {
    std::vector<RigPoint> points;
    for (const Sweep* sweep : sweeps)
        points.insert(points.end(), sweep->points.begin(), sweep->points.end());
    const RigCoverage coverage = coverageOf(points);
    for (RigPoint& point : points)
        point.forces = {coverage.slipRatio ? point.forces.fx : notANumber,
                        coverage.slipAngle ? point.forces.fy : notANumber};
    return points;
}

std::string fingerprintOf(std::span<const RigPoint> points) {
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a, a number at a time
    const auto add = [&](double value) {
        hash =
            (hash ^ (std::isnan(value) ? 0 : std::bit_cast<std::uint32_t>(static_cast<float>(value)))) * 0x100000001b3;
    };
    for (const RigPoint& point : points) {
        for (const auto input : tyreInputs)
            add(point.input.*input);
        for (const auto force : tyreForces)
            add(point.forces.*force);
    }
    return fmt::format("{:016x}", hash);
}

LabTyre fitTyre(std::span<const RigEntry> rigs, TyreMethod method, std::uint32_t seed, const Job& job) {
    const std::vector<const Sweep*> sweeps = usedSweeps(rigs);
    const std::vector<RigPoint> points = pointsOf(sweeps);
    if (points.size() < fewestRigPoints)
        throw InputError("A fit needs at least {} points, and {} are in use.", fewestRigPoints, points.size());
    const PointShares shares = splitPoints(points, seed);
    if (const RigCoverage coverage = coverageOf(shares[0]); !coverage.slipRatio && !coverage.slipAngle)
        throw InputError("Nothing can be fitted: the points in use have neither Fy over a range of slip angle, nor Fx "
                         "over a range of slip ratio. Check the units of the slips, and which sweeps are in use.");

    const std::vector<std::vector<const Sweep*>> folds = dealSweeps(sweeps, seed);
    LabTyre tyre;
    std::vector<std::vector<RigPoint>> foldResiduals(folds.size());
    const Job stage = job.part(0, 1, english("Fitting {}", nameOf(method)));
    const Job quiet(job.stopToken(), {});
    std::mutex reporting;
    double finished = 0;
    stage.report(0);
    parallelFor(folds.size() + 1, [&](std::size_t task) {
        if (task == folds.size())
            tyre = fitShares(shares, method, seed, quiet);
        else
            foldResiduals[task] = heldOutResiduals(sweeps, folds[task], points, method, seed, quiet);
        const std::scoped_lock lock(reporting);
        stage.report(++finished / static_cast<double>(folds.size() + 1));
    });

    for (std::size_t share = 0; share < shares.size(); ++share)
        std::ranges::copy(scoreResiduals(residualsOf(tyre.model, shares[share]), static_cast<TyreShare>(share)),
                          std::back_inserter(tyre.scores));
    std::vector<RigPoint> heldOut;
    for (const std::vector<RigPoint>& residuals : foldResiduals)
        heldOut.insert(heldOut.end(), residuals.begin(), residuals.end());
    std::ranges::copy(scoreResiduals(heldOut, TyreShare::HeldOutSweeps), std::back_inserter(tyre.scores));

    if (auto* magic = std::get_if<MagicTyre>(&tyre.model))
        magic->range = rangeOf(points);
    tyre.fittedTo = fingerprintOf(points);
    tyre.notes = limitsOfFit(shares[0], method);
    noteCoefficients(tyre);
    if (folds.empty())
        tyre.notes.push_back(english("No whole sweep was held out, which needs two sweeps of a kind."));
    if (shares[0].size() > mostTrainingPoints)
        tyre.notes.push_back(
            english("The fit used {} of the {} training points, evenly spread.", mostTrainingPoints, shares[0].size()));
    return tyre;
}

} // namespace twintrack
