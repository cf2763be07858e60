#include "engine/estimation/lab/sparse_fit.h"

#include "engine/estimation/lab/residual_fit.h"
#include "engine/estimation/lab/sparse_regression.h"
#include "engine/evaluation/lab/lab_score.h"

namespace twintrack::lab {
namespace {

constexpr std::array sparseThresholds{0.1, 0.05, 0.025, 0.012, 0.006, 0.003, 0.001};

/// The weak form's rows: a column for each term, and then the three rates.
Eigen::MatrixXd weakFormOf(const Vehicle& vehicle, std::span<const SparseTerm> library,
                           std::span<const Window> windows) {
    const auto steps = std::ssize(windows.front().inputs);
    const int width = std::min(7, static_cast<int>(steps));
    Eigen::MatrixXd rows =
        Eigen::MatrixXd::Constant(std::ssize(windows) * (steps + 1), std::ssize(library) + 3, notANumber);
    Eigen::Index row = 0;
    for (const Window& window : windows) {
        forEachMeasuredStep(vehicle, window, true, [&](const Signals<double>& x, const Triple<double>& change) {
            Eigen::Index column = 0;
            for (const SparseTerm& term : library)
                rows(row, column++) = productOf(term, x);
            for (const double each : change)
                rows(row, column++) = each / period;
            ++row;
        });
        ++row; // of NaN, so that no mean reaches across windows
    }
    return windowedMeans(rows, width);
}

/// A model, and for each of its terms a change of the coefficient that matters about as much as those of the others.
struct SparseCandidate {
    Model model;
    std::vector<double> scales;
    double threshold = 0;
    double error = infinity;
};

SparseCandidate regress(const Vehicle& vehicle, std::span<const SparseTerm> library, const Eigen::MatrixXd& weak,
                        double threshold) {
    SparseCandidate candidate{{Kind::KSindy, vehicle}, {}, threshold};
    for (int equation = 0; equation < 3; ++equation) {
        std::vector<Eigen::Index> columns;
        for (Eigen::Index i = 0; i < std::ssize(library); ++i)
            if (library[i].equation == equation)
                columns.push_back(i);
        const Eigen::MatrixXd terms = weak(Eigen::all, columns);
        const Eigen::VectorXd rate = weak.col(std::ssize(library) + equation);
        Eigen::VectorXd thresholds(terms.cols()); // a longer product must earn more: it is wilder beyond the logs
        for (Eigen::Index i = 0; i < thresholds.size(); ++i)
            thresholds[i] = threshold * library[columns[i]].factorCount;
        const Eigen::VectorXd coefficients = sparseCoefficients(terms, rate, thresholds);
        for (Eigen::Index i = 0; i < coefficients.size(); ++i)
            if (coefficients[i] != 0) {
                candidate.model.terms.push_back(library[columns[i]]);
                candidate.model.terms.back().coefficient = coefficients[i];
                candidate.scales.push_back(rate.norm() / terms.col(i).norm());
            }
    }
    return candidate;
}

/// Regression sees the measured states, and a run its own. So the coefficients go on to fit whole windows.
void refineOnWindows(SparseCandidate& candidate, std::span<const Window> windows, const LabData& data, int iterations,
                     const Job& job) {
    ParameterTable table;
    for (std::size_t i = 0; i < candidate.scales.size(); ++i)
        table.push_back({.value = candidate.model.terms[i].coefficient,
                         .lower = -infinity,
                         .upper = infinity,
                         .spread = 3 * candidate.scales[i],
                         .freedom = Freedom::Free});
    const auto modelOf = [&](std::span<const double> values) {
        Model model = candidate.model;
        for (std::size_t i = 0; i < values.size(); ++i)
            model.terms[i].coefficient = values[i];
        return model;
    };
    candidate.model = modelOf(valuesOf(fitToWindows(table, modelOf, windows, data.weights, iterations, job)));
    candidate.error = choosingError(candidate.model, data);
}

} // namespace

void forEachMeasuredStep(const Vehicle& vehicle, const Window& window, bool kinematic,
                         const std::function<void(const Signals<double>&, const Triple<double>&)>& visit) {
    const bool hasVy = window.episode.state.motion[output::Vy].known;
    const auto signalsAt = [&](std::size_t step, const State& now, const State& next, double brake) {
        const auto [vx, vy, yawRate] = window.measured[step];
        return signalsOf<double>(vehicle, {vx, hasVy ? vy : vehicle.sensorAhead * yawRate, yawRate}, now, next, brake,
                                 period);
    };
    const std::size_t first = kinematic ? signal::Vf : signal::Vx;
    State now = window.startFor(vehicle);
    for (std::size_t step = 0; step < window.inputs.size(); ++step) {
        const State next = actuated(vehicle, now, window.inputs[step], period);
        const Signals<double> x = signalsAt(step, now, next, window.inputs[step].brake);
        const Signals<double> after = signalsAt(step + 1, next, next, 0);
        visit(x, {after[first] - x[first], after[first + 1] - x[first + 1], after[first + 2] - x[first + 2]});
        now = next;
    }
}

SparseFit fitSparse(const Vehicle& vehicle, std::span<const SparseTerm> library, const LabData& data, const Job& job) {
    const std::size_t steps = data.fitting.front().inputs.size();
    const std::vector<Window> few = spreadOut(data.fitting, 12'000 / steps);
    const std::vector<Window> many = spreadOut(data.fitting, 60'000 / steps);
    std::vector<Window> brief = spreadOut(data.fitting, 1000); // too short to diverge, so they always show the way
    for (Window& window : brief)
        window.inputs.resize(std::min<std::size_t>(steps, 6));
    const Eigen::MatrixXd weak = weakFormOf(vehicle, library, many);

    std::vector<SparseCandidate> candidates;
    for (std::size_t i = 0; i < sparseThresholds.size(); ++i) {
        job.report(0.7 * static_cast<double>(i) / sparseThresholds.size());
        SparseCandidate candidate = regress(vehicle, library, weak, sparseThresholds[i]);
        if (candidate.scales.size() == (candidates.empty() ? 0 : candidates.back().scales.size()))
            continue;
        refineOnWindows(candidate, brief, data, 8, {job.stopToken(), {}});
        refineOnWindows(candidate, few, data, 15, {job.stopToken(), {}});
        candidates.push_back(std::move(candidate));
    }
    SparseFit fit{.candidates = static_cast<int>(candidates.size()),
                  .rejected = static_cast<int>(std::ranges::count(candidates, infinity, &SparseCandidate::error))};
    if (fit.rejected == fit.candidates)
        return fit;

    const double least = std::ranges::min(candidates, {}, &SparseCandidate::error).error;
    const SparseCandidate& chosen =
        *std::ranges::find_if(candidates, [&](const SparseCandidate& each) { return each.error <= 1.05 * least; });
    SparseCandidate refined = chosen;
    refineOnWindows(refined, many, data, 12, job.part(0.7, 1));
    fit.model = std::isfinite(refined.error) ? refined.model : chosen.model;
    fit.threshold = chosen.threshold;
    return fit;
}

} // namespace twintrack::lab
