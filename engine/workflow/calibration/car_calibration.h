#pragma once

#include "engine/estimation/car_fit.h"
#include "engine/project/warm_start.h"
#include "engine/workflow/calibration/training_data.h"

namespace twintrack {

/// The calibration of a built-in car: the steps that all methods share, and the record of its stages.
class CarCalibration {
public:
    CarCalibration(const Project& project, const Job& job);
    /// Goes on from an earlier one, without a first guess. guessedTable() then has that one's fitted values.
    CarCalibration(const Project& project, const WarmStart& start);

    [[nodiscard]] const WindowSet& windows() const { return data_.fitted; }
    [[nodiscard]] const Simulator& simulator() const { return counted_; }
    /// What regressions on the logs tell, under the user's edits.
    [[nodiscard]] const ParameterTable& guessedTable() const { return guess_.table; }

    /// The table with the user's edits, and without the terms that the user forced off.
    [[nodiscard]] CarFit startFrom(ParameterTable table) const;

    /// Scores the vehicle as it is after a step.
    void addStage(std::string name, const ParameterTable& table, const Job& job);

    /// Refines the fit on the simulator, scores it on the stretches held out, refits it on all, and assesses it.
    std::vector<Stage> finish(CarFit fit, const Job& job);
    /// The same, after a fit from the warm start.
    std::vector<Stage> refit(const WarmStart& start, const Job& job);

    /// After finish(), and without its inputs.
    [[nodiscard]] const WarmStart& warmStart() const { return warmStart_; }

private:
    class CountedSimulator final : public Simulator {
    public:
        explicit CountedSimulator(const Simulator& inner) : inner_(inner) {}
        [[nodiscard]] std::vector<Trajectory> run(std::span<const double> values, std::span<const Episode> episodes,
                                                  const Job& job) const override {
            ++runs_;
            return inner_.run(values, episodes, job);
        }
        [[nodiscard]] int runs() const { return runs_; }

    private:
        const Simulator& inner_;
        mutable int runs_ = 0;
    };

    [[nodiscard]] Sheet blankSheet() const;
    void bringTo(const WindowSet& windows, CarFit& fit, const Job& job) const;
    void addStage(std::string name, Sheet sheet);

    const Project& project_;
    std::string simulatorName_;
    CountedSimulator counted_;
    TrainingData data_;
    FirstGuess guess_;
    std::vector<Stage> stages_;
    WarmStart warmStart_;
};

} // namespace twintrack
