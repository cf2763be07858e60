#include "engine/workflow/lab/calibrated_entry.h"

#include "engine/core/english.h"
#include "engine/workflow/sheet_car.h"

#include <chrono>

namespace twintrack::lab {
namespace {

Prediction atLabPeriod(const Trajectory& trajectory, std::size_t steps) {
    Prediction states;
    for (std::size_t step = 0; step <= steps; ++step) {
        const double position = static_cast<double>(step) * period / outputPeriod;
        const std::size_t before = std::min(static_cast<std::size_t>(position), trajectory.size() - 2);
        const auto at = [&](int index) {
            return std::lerp(double{trajectory[before][index]}, double{trajectory[before + 1][index]},
                             position - static_cast<double>(before));
        };
        states.push_back({at(output::Vx), at(output::Vy), at(output::YawRate)});
    }
    return states;
}

bool wasFittedOn(const Sheet& sheet, const CleanedLog& log, double moment) {
    return std::ranges::any_of(sheet.logs, [&](const LogRecord& record) {
        return record.hash == log.hash && record.use == DataUse::Training &&
               std::ranges::none_of(record.validationStretches, [&](Stretch kept) { return kept.contains(moment); });
    });
}

} // namespace

Entry calibratedEntry(const TrainingRun& run, const LabData& data, const Scorer& scorer, const Job& job) {
    const Sheet& sheet = run.sheet();
    Entry entry{.kind = Kind::Calibrated, .trainingSeconds = run.seconds};
    entry.weights = static_cast<int>(std::ranges::count_if(
        sheet.parameters, [](const SheetParameter& parameter) { return parameter.interval95 && !parameter.derived; }));
    entry.notes.push_back(
        english("{}, on the {} simulator. Its time is for {} s of one run alone.", run.name, sheet.simulator, period));
    std::vector<Prediction> predictions;
    try {
        const SheetCar car = carOf(sheet);
        std::vector<Drive> drives;
        drives.reserve(data.drives.size());
        for (const auto& drive : data.drives)
            drives.emplace_back(drive->source(), sheet.wiring, 0);
        std::vector<Episode> episodes;
        bool seen = false;
        for (const Window& window : data.scoring) {
            const Drive& drive = drives[window.episode.log];
            episodes.push_back(drive.episode({window.episode.start, window.episode.end()}));
            seen = seen || wasFittedOn(sheet, drive.source(), window.episode.start + period);
        }
        if (seen)
            entry.notes.push_back(
                english("It was fitted on the data that is scored here, so its errors are not held out."));
        const std::vector<double> values = valuesOf(car.table);
        for (const Trajectory& trajectory : car.simulator.run(values, episodes, job))
            predictions.push_back(atLabPeriod(trajectory, data.scoring.front().inputs.size()));

        entry.nanosecondsPerStep = infinity;
        for (std::size_t i = 0; i < episodes.size(); i += 1 + episodes.size() / 10) {
            const auto began = std::chrono::steady_clock::now();
            std::ignore = car.simulator.run(values, {&episodes[i], 1}, job);
            const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - began;
            entry.nanosecondsPerStep =
                std::min(entry.nanosecondsPerStep, taken.count() * period / (episodes[i].steps * outputPeriod));
        }
    } catch (const InputError& error) {
        entry.notes = {english("{} cannot be scored here. {}", run.name, error.what())};
        return entry;
    }
    return scorer.scored(std::move(entry), predictions);
}

} // namespace twintrack::lab
