#include "engine/workflow/calibration/external_calibration.h"

#include "engine/core/english.h"
#include "engine/core/version.h"
#include "engine/evaluation/replay.h"
#include "engine/simulation/car_simulators.h"
#include "engine/workflow/calibration/assessment.h"
#include "engine/workflow/external.h"
#include "engine/workflow/external_runs.h"

namespace twintrack {
namespace {

const SimulatorSetup& agreedSetup(const Project& project, const Consent& consent) {
    if (!project.simulator)
        throw InputError("No external simulator is set up. Set one up, or choose a built-in one.");
    if (!consent.given)
        throw InputError(
            "This project is calibrated by running \"{}\", and a project never starts a program by itself. "
            "Name the simulator's file with --simulator.",
            describe(*project.simulator));
    const int needed =
        2 + static_cast<int>(std::ranges::count_if(project.simulator->parameters, [](const SimulatorParameter& some) {
            return some.like.empty() && some.min < some.max;
        }));
    if (project.simulator->runs < needed)
        throw InputError(
            "A budget of {} runs is too small: the start, a probe of each parameter without a like, and one "
            "step take {}. Raise it, or say what the parameters act like.",
            project.simulator->runs, needed);
    return *project.simulator;
}

void addScores(std::vector<Score>& scores, const Drive& drive, const std::vector<Stretch>& leftOut,
               const Replay& replay, ScoredOn data, double window) {
    CleanedLog log = drive.source();
    for (const Stretch stretch : leftOut)
        log.masks.push_back({stretch});
    const Drive scored(std::move(log), drive.wiring(), 0);
    std::ranges::move(scoreReplay({scored, replay.episodes, replay.trajectories}, data, window),
                      std::back_inserter(scores));
}

} // namespace

ExternalCalibration::ExternalCalibration(const Project& project, const Consent& consent, const Job& job)
    : project_(project), consent_(consent), setup_(agreedSetup(project, consent)),
      data_(prepareTrainingData(project, false)), runs_(wholeRuns(data_.all.drives, data_.all.wiring, setup_.window)),
      table_(parametersOf(setup_)), simulator_(setup_, runs_.wiring.speed, project.keptRuns) {
    runAtStart(job);
    baseline_ = stageAt("baseline", table_, true, job);
    tellBestSoFar(table_);
}

/// A start that fails is moved towards the middle of the bounds, twice at most.
void ExternalCalibration::runAtStart(const Job& job) {
    for (const double share : {0.1, 0.5, 0.0}) {
        try {
            return dropMissingOutputs(simulator_.run(valuesOf(table_), runs_.episodes, job));
        } catch (const RunFailure&) {
            if (share == 0 || simulator_.record().runs + 1 >= setup_.runs)
                throw Failure("The simulator does not run at its start values or near them. {}",
                              simulator_.record().failures.front());
        }
        for (Parameter& parameter : table_)
            expect(parameter, std::lerp(parameter.value, std::lerp(parameter.lower, parameter.upper, 0.45), share));
    }
}

void ExternalCalibration::dropMissingOutputs(std::span<const Trajectory> trajectories) {
    Wiring wiring = runs_.wiring;
    std::erase_if(wiring.outputs, [&](Role role) {
        const bool missing = std::isnan(trajectories.front().front()[outputOf(role)]);
        if (missing)
            data_.notes.push_back(english("The simulator gives no {}, so it is not fitted.", nameOf(role)));
        return missing;
    });
    if (wiring.outputs.empty() || (!wiring.imposesSpeed() && !wiring.fits(Role::Vx)))
        throw InputError("The simulator's output lacks {}, which the logs are compared by. Have it write that column.",
                         nameOf(runs_.wiring.outputs.front()));
    runs_ = wholeRuns(runs_.drives, wiring, setup_.window);
}

Project ExternalCalibration::standInProject() const {
    Project standIn = project_;
    standIn.settings.simulator = singleTrackName;
    standIn.settings.parameterEdits.clear();
    standIn.settings.forcedTerms.clear();
    for (const Term term : {Term::FrictionByLog, Term::PayloadByLog})
        standIn.settings.forcedTerms[std::string(infoOf(term).name)] = false;
    return standIn;
}

Stage ExternalCalibration::stageAt(std::string name, const ParameterTable& table, bool validating,
                                   const Job& job) const {
    Sheet sheet{.vehicle = project_.vehicle.name,
                .simulator = std::string(externalName),
                .wiring = runs_.wiring,
                .notes = data_.notes,
                .logs = data_.records,
                .settings = project_.settings,
                .version = std::string(programVersion())};
    std::ranges::transform(table, std::back_inserter(sheet.parameters), entryOf);
    const auto score = [&](const Drive& drive, ScoredOn data) {
        const std::vector<Episode> episodes = scheduleExternalRuns(drive, setup_.window);
        const std::vector<Trajectory> trajectories = simulator_.run(valuesOf(table), episodes, job);
        const Replay replay{drive, episodes, trajectories};
        const std::vector<Stretch>& kept = drive.source().validationStretches;
        addScores(sheet.scores, drive, data == ScoredOn::Training ? kept : std::vector<Stretch>(), replay, data,
                  setup_.window);
        if (data == ScoredOn::Training && !kept.empty())
            addScores(sheet.scores, drive, without(drive.extent(), kept), replay, ScoredOn::Validation, setup_.window);
    };
    for (const auto& drive : runs_.drives)
        score(*drive, ScoredOn::Training);
    for (const auto& drive : data_.validation)
        try {
            if (validating)
                score(*drive, ScoredOn::Validation);
        } catch (const RunFailure&) {
            sheet.notes.push_back(
                english("{} is not scored, as the simulator failed on it.", drive->source().log.name));
        }
    std::erase_if(sheet.scores, [&](const Score& some) { return !runs_.wiring.fits(some.channel); });

    const ExternalSimulator::Record record = simulator_.record();
    sheet.simulatorRuns = record.runs;
    if (record.reused > 0)
        sheet.notes.push_back(
            english("{} of the {} runs were kept from before, and were not made again. If the simulator has "
                    "changed in a file that its setup does not name, forget the kept runs.",
                    record.reused, record.runs));
    std::ranges::copy(record.failures, std::back_inserter(sheet.notes));
    if (name != "refined")
        sheet.notes.push_back(
            english("This is not the result of a finished calibration. Its parameters were not assessed."));
    const ScoredOn judgedOn =
        std::isnan(errorAgainstHold(sheet.scores, ScoredOn::Validation)) ? ScoredOn::Training : ScoredOn::Validation;
    const double error = errorAgainstHold(sheet.scores, judgedOn);
    return {std::move(name), std::move(sheet), error, judgedOn};
}

void ExternalCalibration::tellBestSoFar(const ParameterTable& table) const {
    if (!consent_.afterRun)
        return;
    TrainingRun run{.stages = {baseline_, stageAt(std::string(unfinishedStage), table, false, {})}};
    consent_.afterRun({nullptr, std::make_shared<const TrainingRun>(std::move(run)), keptRuns()});
}

std::vector<Stage> ExternalCalibration::finish(const CarFit& standIn, const WindowSet& standInWindows, const Job& job) {
    const ParameterSpace space(table_);
    std::vector<std::string> likes;
    std::ranges::transform(setup_.parameters, std::back_inserter(likes), &SimulatorParameter::like);
    const RefinementOptions options{.maxRuns = setup_.runs - (simulator_.record().runs - 1),
                                    .onRun = [&](const SimulatorRun& best) { tellBestSoFar(space.tableAt(best.x)); }};
    const ExternalFit fit = fitExternal(space, likes, simulator_, runs_, standIn, standInWindows, options, job);

    Stage result = stageAt("refined", fit.table, true, job);
    const Uncertainty uncertainty(fit.models, {});
    for (Eigen::Index i = 0; i < space.size(); ++i)
        assessCoordinate(result.sheet.parameters[space.free()[i]], fit.models, uncertainty, i);
    result.sheet.inseparable = inseparableIn(space, uncertainty);
    if (fit.reason == StopReason::IterationLimit)
        result.sheet.notes.push_back(english(
            "The budget of {} runs ended the fit. With a larger one it goes on from the kept runs.", setup_.runs));
    return {baseline_, std::move(result)};
}

} // namespace twintrack
