#include "engine/workflow/simulate.h"

#include "engine/evaluation/choose_wiring.h"
#include "engine/evaluation/replay.h"
#include "engine/simulation/external/simulator_setup.h"
#include "engine/workflow/external_runs.h"
#include "engine/workflow/sheet_car.h"

namespace twintrack {

Simulation simulate(const Sheet& sheet, const CleanedLog& log, double window, const Job& job) {
    const SheetCar car = carOf(sheet, &log);
    if (wiringInLog(sheet.wiring, log.log).steering == Role::SteeringWheel && sheet.find("steering_ratio") == nullptr)
        throw InputError(
            "{}: its steering is at the hand wheel, and the sheet has no steering_ratio. Give one among the "
            "vehicle's facts and calibrate again, or map the channel to steer with a scale.",
            log.log.name);
    return simulateOn(car.simulator, valuesOf(car.table), sheet, log, window, job);
}

Simulation simulateOn(const Simulator& simulator, std::span<const double> values, const Sheet& sheet,
                      const CleanedLog& log, double window, const Job& job) {
    constexpr double shortestWindow = 0.02; // s
    if (window != 0 && !(window >= shortestWindow))
        throw InputError("The window is {:g} s, but must be at least {} s, or 0 for one free run.", window,
                         shortestWindow);
    const Drive drive(log, sheet.wiring, 0);
    const std::vector<Episode> episodes = sheet.simulator == externalName ? scheduleExternalRuns(drive, window)
                                                                          : scheduleRuns(drive, drive.extent(), window);
    if (episodes.empty())
        throw InputError(
            "{}: there is no moment to start from, as its speed or inputs are masked or missing throughout. "
            "Remove or shorten a mask.",
            log.log.name);
    const std::vector<Trajectory> trajectories = simulator.run(values, episodes, job);
    const Replay replay{drive, episodes, trajectories};

    const bool trainedOn = std::any_of(sheet.logs.begin(), sheet.logs.end(), [&](const LogRecord& record) {
        return record.use == DataUse::Training && record.hash == log.hash;
    });
    Simulation simulation{traceOf(replay),
                          {},
                          scoreReplay(replay, trainedOn ? ScoredOn::Training : ScoredOn::Validation, window),
                          window};
    for (std::size_t i = 0; i < episodes.size(); ++i)
        simulation.windows.push_back(
            {episodes[i].start, i + 1 < episodes.size() ? episodes[i + 1].start : drive.extent().end});
    return simulation;
}

} // namespace twintrack
