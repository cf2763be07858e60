#pragma once

#include "engine/core/job.h"
#include "engine/project/training.h"

namespace twintrack {

/// Keeps the loss curve of each stage that reports through job(), and passes the reports on.
class LossRecorder {
public:
    explicit LossRecorder(const Job& outer)
        : job_(outer.observed([this](const Progress& progress) { record(progress); })) {}
    LossRecorder(const LossRecorder&) = delete;
    LossRecorder& operator=(const LossRecorder&) = delete;

    [[nodiscard]] const Job& job() const { return job_; }
    [[nodiscard]] const std::vector<LossCurve>& curves() const { return curves_; }

private:
    void record(const Progress& progress) {
        if (!progress.loss)
            return;
        if (curves_.empty() || curves_.back().stage != progress.stage)
            curves_.push_back({progress.stage});
        curves_.back().losses.push_back(*progress.loss);
    }

    Job job_;
    std::vector<LossCurve> curves_;
};

} // namespace twintrack
