#include "engine/workflow/calibration/car_calibration.h"

#include "engine/core/english.h"
#include "engine/core/version.h"
#include "engine/evaluation/replay.h"
#include "engine/simulation/car_simulators.h"
#include "engine/workflow/calibration/scoring.h"
#include "engine/workflow/calibration/sheet_parameters.h"

#include <spdlog/spdlog.h>

namespace twintrack {
namespace {

Term termNamed(const std::string& name) {
    if (const std::optional<Term> term = findTerm(name))
        return *term;
    throw InputError("\"{}\" is forced on or off, but is not a term of the model. Remove it from the settings.", name);
}

std::optional<bool> forcedGearbox(const CalibrationSettings& settings) {
    const auto found = settings.forcedTerms.find(std::string(infoOf(Term::Gearbox).name));
    return found == settings.forcedTerms.end() ? std::nullopt : std::optional(found->second);
}

/// A mass that the user fixed in the parameter table sets the size of all forces, as a given one does.
VehicleFacts factsWithEdits(const Project& project) {
    VehicleFacts facts = project.vehicle;
    if (const auto edit = project.settings.parameterEdits.find("mass"); edit != project.settings.parameterEdits.end())
        if (edit->second.value && edit->second.fixed.value_or(false))
            facts.mass = edit->second.value;
    return facts;
}

void append(std::vector<Score>& scores, const std::vector<Score>& more) {
    scores.insert(scores.end(), more.begin(), more.end());
}

std::string simulatorNameIn(const CalibrationSettings& settings) {
    return settings.simulator == "auto" ? std::string(fullVehicleName) : settings.simulator;
}

} // namespace

CarCalibration::CarCalibration(const Project& project, const Job& job)
    : project_(project), simulatorName_(simulatorNameIn(project.settings)), counted_(carSimulator(simulatorName_)),
      data_(prepareTrainingData(project)),
      guess_(guessCar(factsWithEdits(project), data_.fitted, forcedGearbox(project.settings), job)) {
    guess_.table = startFrom(guess_.table).table;
    spdlog::info("Calibrating {} on {} windows, {:.0f} s in all", project.vehicle.name, data_.all.size(),
                 data_.all.seconds());
}

CarCalibration::CarCalibration(const Project& project, const WarmStart& start)
    : project_(project), simulatorName_(simulatorNameIn(project.settings)), counted_(carSimulator(simulatorName_)),
      data_(prepareTrainingData(project, true, &start)),
      guess_(renewGuess(start.guess, factsWithEdits(project), data_.fitted)) {
    data_.notes.push_back(english("This is a refit. Its terms, gearbox and priors were chosen under earlier masks."));
}

std::vector<Stage> CarCalibration::refit(const WarmStart& start, const Job& job) {
    CarFit fit{start.guess.table, start.off};
    for (const auto& forced : project_.settings.forcedTerms)
        fit.forced.insert(termNamed(forced.first));
    if (simulatorName_ == singleTrackName)
        refitSingleTrack(fit, data_.fitted, job.part(0, 0.3, english("Single-track fit")));
    return finish(std::move(fit), job.part(0.3, 1));
}

CarFit CarCalibration::startFrom(ParameterTable table) const {
    CarFit fit{std::move(table)};
    for (const auto& [name, edit] : project_.settings.parameterEdits)
        if (const std::optional<int> index = findParameter(fit.table, name))
            applyEdit(fit.table[*index], edit);
    for (const auto& [name, on] : project_.settings.forcedTerms) {
        fit.forced.insert(termNamed(name));
        if (!on)
            fit.off.insert(termNamed(name));
    }
    fit.adopt(valuesOf(fit.fittedTable()));
    return fit;
}

Sheet CarCalibration::blankSheet() const {
    Sheet sheet{.vehicle = project_.vehicle.name,
                .simulator = simulatorName_,
                .wiring = data_.all.wiring,
                .notes = data_.notes,
                .logs = data_.records,
                .settings = project_.settings,
                .version = std::string(programVersion())};
    sheet.notes.insert(sheet.notes.end(), guess_.notes.begin(), guess_.notes.end());
    return sheet;
}

void CarCalibration::addStage(std::string name, Sheet sheet) {
    sheet.simulatorRuns = counted_.runs();
    const double error = errorAgainstHold(sheet.scores, data_.judgedOn);
    spdlog::info("After \"{}\" the {} error is {:.3f} of holding the start state", name, nameOf(data_.judgedOn), error);
    stages_.push_back({std::move(name), std::move(sheet), error, data_.judgedOn});
}

void CarCalibration::addStage(std::string name, const ParameterTable& table, const Job& job) {
    Sheet sheet = blankSheet();
    sheet.notes = {
        english("This is the vehicle after the step \"{}\", not the result. Its parameters were not assessed.", name)};
    sheet.parameters = listParameters(table, sheet.wiring, carSimulator(simulatorName_));
    sheet.scores = scoreHeldOut(counted_, valuesOf(table), data_, job);
    append(sheet.scores, scoreLogs(counted_, valuesOf(table), data_, job));
    addStage(std::move(name), std::move(sheet));
}

void CarCalibration::bringTo(const WindowSet& windows, CarFit& fit, const Job& job) const {
    if (simulatorName_ == singleTrackName)
        refitSingleTrack(fit, windows, job);
    else
        refineCar(fit, counted_, windows, job);
}

std::vector<Stage> CarCalibration::finish(CarFit fit, const Job& job) {
    Sheet sheet = blankSheet();
    if (simulatorName_ != singleTrackName)
        refineCar(fit, counted_, data_.fitted, job.part(0, 0.5, english("Refinement")));
    warmStart_ = {.guess = guess_, .off = fit.off, .heldOut = stretchesOf(data_.heldOut)};
    warmStart_.guess.table = fit.table;
    if (data_.heldOut.size() > 0) {
        sheet.scores = scoreHeldOut(counted_, valuesOf(fit.table), data_, job);
        bringTo(data_.all, fit, job.part(0.5, 0.85, english("Refit on all data")));
    }
    const Job assessing = job.part(0.85, 1, english("Scores and intervals"));
    assessing.report(0);
    append(sheet.scores, scoreLogs(counted_, valuesOf(fit.table), data_, job));
    requireConvergence(sheet.scores);
    assessParameters(sheet, fit, guess_, foldModelsOf(fit, counted_, data_.all, job), carSimulator(simulatorName_));
    assessing.report(1);
    addStage("refined", std::move(sheet));
    return std::move(stages_);
}

} // namespace twintrack
