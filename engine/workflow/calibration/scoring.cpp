#include "engine/workflow/calibration/scoring.h"

#include "engine/evaluation/replay.h"

#include <cmath>

namespace twintrack {
namespace {

/// Gathers the runs of many scores, so that the simulator takes them all at once.
class ScoreBatch {
public:
    void add(const Drive& drive, std::span<const Episode> runs, ScoredOn data, double window) {
        parts_.push_back({&drive, episodes_.size(), runs.size(), data, window});
        episodes_.insert(episodes_.end(), runs.begin(), runs.end());
    }

    void addStretches(const Drive& drive, std::span<const Stretch> stretches, ScoredOn data) {
        for (const double window : {standardWindow, 0.0}) {
            std::vector<Episode> runs;
            for (const Stretch stretch : stretches)
                for (Episode& run : scheduleRuns(drive, stretch, window))
                    runs.push_back(std::move(run));
            add(drive, runs, data, window);
        }
    }

    [[nodiscard]] std::vector<Score> score(const Simulator& simulator, std::span<const double> values,
                                           const Job& job) const {
        std::vector<Score> scores;
        if (episodes_.empty())
            return scores;
        const std::vector<Trajectory> trajectories = simulator.run(values, episodes_, job);
        for (const Part& part : parts_) {
            job.throwIfCancelled();
            const Replay replay{*part.drive, std::span(episodes_).subspan(part.first, part.count),
                                std::span(trajectories).subspan(part.first, part.count)};
            for (Score& score : scoreReplay(replay, part.data, part.window))
                scores.push_back(std::move(score));
        }
        return scores;
    }

private:
    struct Part {
        const Drive* drive;
        std::size_t first;
        std::size_t count;
        ScoredOn data;
        double window;
    };

    std::vector<Part> parts_;
    std::vector<Episode> episodes_;
};

} // namespace

std::vector<Score> scoreLogs(const Simulator& simulator, std::span<const double> values, const TrainingData& data,
                             const Job& job) {
    ScoreBatch batch;
    for (const auto& drive : data.all.drives) {
        const std::vector<Stretch> training = without(drive->extent(), drive->source().validationStretches);
        batch.addStretches(*drive, training, ScoredOn::Training);
        batch.addStretches(*drive, without(drive->extent(), training), ScoredOn::Validation);
    }
    for (const auto& drive : data.validation)
        batch.addStretches(*drive, std::array{drive->extent()}, ScoredOn::Validation);
    return batch.score(simulator, values, job);
}

std::vector<Score> scoreHeldOut(const Simulator& simulator, std::span<const double> values, const TrainingData& data,
                                const Job& job) {
    ScoreBatch batch;
    const std::vector<Episode>& episodes = data.heldOut.episodes;
    for (auto first = episodes.begin(), end = first; first != episodes.end(); first = end) {
        end = std::find_if(first, episodes.end(), [&](const Episode& episode) { return episode.log != first->log; });
        batch.add(*data.all.drives[first->log], {first, end}, ScoredOn::HeldOut, standardWindow);
    }
    return batch.score(simulator, values, job);
}

void requireConvergence(std::span<const Score> scores) {
    // In steady driving, holding the start state is hard to beat, so a small error is never a divergence.
    for (const auto& [role, harmless] : {std::pair(Role::Vx, 0.5), std::pair(Role::YawRate, 0.05)}) {
        double model = 0;
        double hold = 0;
        double samples = 0;
        for (const Score& score : scores)
            if (score.channel == role && score.data == ScoredOn::Training && score.window > 0) {
                const auto count = static_cast<double>(score.samples);
                model += count * score.model.rmse * score.model.rmse;
                hold += count * score.hold.rmse * score.hold.rmse;
                samples += count;
            }
        if (!(model <= hold || model <= samples * harmless * harmless))
            throw Failure(
                "The fit diverged, so there is no result: on the training logs its {0} is off by {1:.3g} {2}, and "
                "merely "
                "holding the start state by {3:.3g} {2}. Check the roles, units and signs of the inputs and the "
                "vehicle's facts, and mask stretches with faults.",
                nameOf(role), std::sqrt(model / samples), infoOf(role).unit, std::sqrt(hold / samples));
    }
}

} // namespace twintrack
