#include "engine/core/constants.h"
#include "engine/core/statistics.h"
#include "engine/estimation/external/external_fit.h"
#include "engine/workflow/calibration/car_calibration.h"
#include "tests/benchmarks/simulator_runs/problems.h"
#include "tests/benchmarks/simulator_runs/rivals.h"

#include <spdlog/spdlog.h>

namespace twintrack::bench {
namespace {

constexpr double nearBest = 1.1;
constexpr int rivalBudget = 60;

/// Notes the error of every run.
class Watched final : public Simulator {
public:
    Watched(const Simulator& inner, const WindowSet& runs) : inner_(inner), runs_(runs) {}

    [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                              const Job& job) const override {
        errors.push_back(infinity);
        std::vector<Trajectory> trajectories = inner_.run(values, episodes, job);
        errors.back() = errorsOf(trajectories.front(), runs_).norm();
        return trajectories;
    }

    mutable std::vector<double> errors;

private:
    const Simulator& inner_;
    const WindowSet& runs_;
};

std::vector<double> errorsOfTwinTrack(const BlackBox& box, const Problem& problem) {
    const CarCalibration calibration(problem.project, Job());
    CarFit standIn = calibration.startFrom(calibration.guessedTable());
    fitAndChooseTerms(standIn, calibration.windows(), {});
    std::vector<std::string> likes;
    std::ranges::transform(box.setup.parameters, std::back_inserter(likes), &SimulatorParameter::like);
    const Watched watched(*box.simulator, problem.runs);
    fitExternal(ParameterSpace(problem.start), likes, watched, problem.runs, standIn, calibration.windows(),
                {.maxRuns = box.setup.runs}, {});
    return watched.errors;
}

/// It is stopped once it has made `leastRuns` and is as good as `enough`.
std::vector<double> errorsOfRival(const BlackBox& box, const Problem& problem, bool secant, double enough,
                                  std::size_t leastRuns) {
    const auto logsOf = [&](double Parameter::* field) {
        return Eigen::VectorXd(Eigen::VectorXd::NullaryExpr(
            std::ssize(problem.start), [&](Eigen::Index i) { return std::log(problem.start[i].*field); }));
    };
    const Watched watched(*box.simulator, problem.runs);
    const Errors errorsAt = [&](const Eigen::VectorXd& x) {
        if (watched.errors.size() == rivalBudget ||
            (watched.errors.size() >= leastRuns && std::ranges::min(watched.errors) <= enough))
            throw Cancelled();
        const Eigen::VectorXd values = x.array().exp();
        return errorsOf(watched.run({values.data(), problem.start.size()}, problem.runs.episodes, {}).front(),
                        problem.runs);
    };
    try {
        fitByDifferences(errorsAt, logsOf(&Parameter::value), logsOf(&Parameter::lower), logsOf(&Parameter::upper),
                         secant);
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): the rival has had its runs
    }
    return watched.errors;
}

/// Appends to each method's counts.
void compareMethods(const BlackBox& box, bool mismatch, std::uint32_t seed,
                    std::array<std::vector<double>, 3>& counts) {
    const Problem problem = drawProblem(box, mismatch, seed);
    std::array<std::vector<double>, 3> errors{errorsOfTwinTrack(box, problem)};
    double best =
        std::min(std::ranges::min(errors[0]),
                 errorsOf(box.simulator->run(problem.truth, problem.runs.episodes, {}).front(), problem.runs).norm());
    // Under a mismatch the cheaper rival goes on, in case it finds a better fit than TwinTrack's.
    errors[2] = errorsOfRival(box, problem, true, nearBest * best, mismatch ? 30 : 1);
    best = std::min(best, std::ranges::min(errors[2]));
    errors[1] = errorsOfRival(box, problem, false, nearBest * best, 1);
    best = std::min(best, std::ranges::min(errors[1]));
    for (std::size_t method = 0; method < errors.size(); ++method) {
        const auto found = std::ranges::find_if(errors[method], [&](double error) { return error <= nearBest * best; });
        counts[method].push_back(
            found == errors[method].end() ? rivalBudget + 1 : static_cast<double>(found - errors[method].begin() + 1));
    }
    fmt::print("{:20} {:9} {:5} {:10.1f} {:10.2f} {:10} {:12} {:7}\n", box.name, mismatch ? "yes" : "no", seed,
               errors[0].front(), best, counts[0].back(), counts[1].back(), counts[2].back());
    std::fflush(stdout);
}

} // namespace
} // namespace twintrack::bench

/// usage: simulator_runs [STARTS [CASE_FOLDER]]
int main(int argc, char** argv) try {
    using namespace twintrack;
    spdlog::set_level(spdlog::level::warn);
    const bench::BlackBox box = argc > 2 ? bench::externalBox(argv[2]) : bench::builtInBox();
    fmt::print("Runs to come within 10% of the best error, on simulated logs; {} is never.\n"
               "simulator            mismatch  start error then   the best  TwinTrack  differences  secant\n",
               bench::rivalBudget + 1);
    for (const bool mismatch : {false, true}) {
        std::array<std::vector<double>, 3> counts;
        for (int seed = 1; seed <= (argc > 1 ? std::stoi(argv[1]) : 5); ++seed)
            bench::compareMethods(box, mismatch, 300 + seed, counts);
        fmt::print("{:58} {:10} {:12} {:7}\n", "median", median(counts[0]), median(counts[1]), median(counts[2]));
        fmt::print("{:58} {:10} {:12} {:7}\n", "worst", quantile(counts[0], 1), quantile(counts[1], 1),
                   quantile(counts[2], 1));
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
