#include "engine/workflow/lab/planar_calibration.h"

#include "engine/core/english.h"
#include "engine/core/version.h"
#include "engine/estimation/lab/physical_fit.h"
#include "engine/estimation/lab/planar_fit.h"
#include "engine/estimation/term_selection.h"
#include "engine/evaluation/lab/planar_wiring.h"
#include "engine/evaluation/replay.h"
#include "engine/simulation/lab/planar_simulator.h"
#include "engine/workflow/calibration/loss_recorder.h"
#include "engine/workflow/calibration/scoring.h"
#include "engine/workflow/lab/planar_sheet.h"

#include <chrono>

namespace twintrack::lab {
namespace {

std::vector<CleanedLog> trainingLogsOf(const Project& project) {
    std::vector<CleanedLog> logs;
    for (const LogEntry& entry : project.logs)
        if (entry.cleaned.use == DataUse::Training)
            logs.push_back(entry.cleaned);
    return logs;
}

ParameterTable defaultsOf(Kind kind, const Project& project, const WindowSet& windows) {
    VehicleFacts facts = project.vehicle;
    if (const auto edit = project.settings.parameterEdits.find("mass"); edit != project.settings.parameterEdits.end())
        facts.mass = edit->second.value ? edit->second.value : facts.mass; // the priors of all forces follow it
    ParameterTable table = parametersOf(kind, facts, windows.wiring, extremesOf(windows.drives));
    for (Parameter& parameter : table)
        if (parameter.section == Section::Sensors)
            parameter.freedom = Freedom::Free;
    return table;
}

struct PlanarCandidate {
    Kind kind;
    ParameterTable table;
    std::vector<TermVerdict> terms;
    double error = infinity;
};

class PlanarCalibration {
public:
    explicit PlanarCalibration(const Project& project) : project_(project), data_(prepareTrainingData(project)) {}

    std::vector<Stage> run(const Job& job) {
        std::vector kinds{Kind::Kinematic, Kind::NewtonEuler};
        if (const std::optional<Kind> named = planarKindNamed(project_.settings.simulator))
            kinds = {*named};
        std::vector<PlanarCandidate> candidates;
        std::vector<Stage> stages;
        for (const Kind kind : kinds) {
            const double share = 0.8 / static_cast<double>(kinds.size());
            const double done = share * static_cast<double>(candidates.size());
            const std::string name = english("{} fit", nameOf(kind));
            candidates.push_back(fit(kind, job.part(done, done + share, name)));
            Sheet sheet = sheetOf(candidates.back(), candidates.back(), job);
            sheet.notes = {english(
                "This is the vehicle after the step \"{}\", not the result. Its parameters were not assessed.", name)};
            stages.push_back(stageOf(name, std::move(sheet)));
        }
        const PlanarCandidate& chosen =
            candidates.back().error < 0.9 * candidates.front().error ? candidates.back() : candidates.front();
        Sheet sheet = finish(chosen, job.part(0.8, 1, english("Refit on all data")));
        sheet.notes.push_back(
            english("A planar model is fitted by least squares on the simulator itself, so the method in "
                    "the settings does not apply."));
        if (candidates.size() > 1)
            sheet.notes.push_back(
                english("The steering or the pace is beyond a car model, so two planar models were fitted. In "
                        "training, newton-euler has {:.0f}% of the error of kinematic, so {} was chosen.",
                        100 * candidates.back().error / candidates.front().error, nameOf(chosen.kind)));
        stages.push_back(stageOf("refined", std::move(sheet)));
        return stages;
    }

private:
    PlanarCandidate fit(Kind kind, const Job& job) {
        ParameterTable priors = defaultsOf(kind, project_, data_.all);
        for (const auto& [name, edit] : project_.settings.parameterEdits)
            if (const std::optional<int> index = findParameter(priors, name))
                applyEdit(priors[*index], edit);
        std::map<Term, bool> forced;
        for (const TermInfo& info : termTable)
            if (const auto found = project_.settings.forcedTerms.find(std::string(info.name));
                found != project_.settings.forcedTerms.end())
                forced[info.term] = found->second;

        const PlanarFit fitter(kind, data_.fitted);
        PlanarCandidate best{
            kind, fitWithTyreLimits(
                      priors, [&](const ParameterTable& start) { return fitter.fit(start, {job.stopToken(), {}}); },
                      [&](const ParameterTable& table) { return fitter.errorOf(table); })};
        TermSet off;
        for (const auto& [term, verdict] : fitter.judgeTerms(best.table, forced, job)) {
            best.terms.push_back({std::string(infoOf(term).name), std::string(infoOf(term).label), verdict.on,
                                  forced.contains(term), verdict.worth});
            if (!verdict.on)
                off.insert(term);
        }
        best.table = fitter.fit(withTermsOff(best.table, off), job.part(0.6, 1));
        best.error = fitter.errorOf(best.table);
        runs_ += fitter.runs();
        return best;
    }

    Sheet finish(const PlanarCandidate& chosen, const Job& job) {
        const PlanarFit fitter(chosen.kind, data_.all);
        PlanarCandidate refitted = chosen;
        if (data_.heldOut.size() > 0)
            refitted.table = fitter.fit(chosen.table, job);
        const Eigen::MatrixXd spread95 = fitter.spread95(refitted.table, job);
        runs_ += fitter.runs();
        Sheet sheet = sheetOf(refitted, chosen, job);
        requireConvergence(sheet.scores);
        assessPlanarParameters(sheet, refitted.table, spread95);
        return sheet;
    }

    /// `unrefitted` has not seen the stretches that are held out.
    [[nodiscard]] Sheet sheetOf(const PlanarCandidate& vehicle, const PlanarCandidate& unrefitted,
                                const Job& job) const {
        const Simulator& simulator = planarSimulator(vehicle.kind);
        Sheet sheet{.vehicle = project_.vehicle.name,
                    .simulator = std::string(nameOf(vehicle.kind)),
                    .simulatorRuns = runs_,
                    .wiring = data_.all.wiring,
                    .parameters = listPlanarParameters(vehicle.table, vehicle.kind, data_.all.wiring),
                    .terms = vehicle.terms,
                    .scores = scoreHeldOut(simulator, valuesOf(unrefitted.table), data_, job),
                    .notes = data_.notes,
                    .logs = data_.records,
                    .settings = project_.settings,
                    .version = std::string(programVersion())};
        std::ranges::copy(scoreLogs(simulator, valuesOf(vehicle.table), data_, job), std::back_inserter(sheet.scores));
        return sheet;
    }

    [[nodiscard]] Stage stageOf(std::string name, Sheet sheet) const {
        std::vector<Score> fitted = sheet.scores;
        if (sheet.wiring.fits(Role::X))
            std::erase_if(fitted, [](const Score& score) { return !std::ranges::contains(poseRoles, score.channel); });
        const double error = errorAgainstHold(fitted, data_.judgedOn);
        return {std::move(name), std::move(sheet), error, data_.judgedOn};
    }

    const Project& project_;
    TrainingData data_;
    int runs_ = 0;
};

} // namespace

bool calibratesAsPlanar(const Project& project) {
    const std::string& simulator = project.settings.simulator;
    return planarKindNamed(simulator) ||
           (simulator == "auto" && needsPlanarModel(trainingLogsOf(project), project.vehicle));
}

Calibration calibratePlanar(const Project& project, const Job& job) {
    const auto began = std::chrono::steady_clock::now();
    job.part(0, 0, english("Reading the logs")).report(0);
    LossRecorder recorder(job);
    const auto run = std::make_shared<TrainingRun>();
    run->stages = PlanarCalibration(project).run(recorder.job());
    run->curves = recorder.curves();
    run->seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return {project.networks, run};
}

ParameterTable planarParameters(const Project& project) {
    const Kind kind = planarKindNamed(project.settings.simulator).value_or(Kind::NewtonEuler);
    const std::vector<CleanedLog> logs = trainingLogsOf(project);
    std::vector<std::string> notes;
    WindowSet windows{choosePlanarWiring(logs, notes)};
    for (const CleanedLog& log : logs)
        windows.drives.push_back(std::make_shared<const Drive>(log, windows.wiring, 0));
    const ParameterTable all = defaultsOf(kind, project, windows);
    ParameterTable used;
    for (std::size_t index = 0; index < all.size(); ++index)
        if (isRead(index, kind, windows.wiring))
            used.push_back(all[index]);
    return used;
}

} // namespace twintrack::lab
