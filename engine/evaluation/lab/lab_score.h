#pragma once

#include "engine/core/constants.h"
#include "engine/evaluation/lab/lab_data.h"

namespace twintrack::lab {

/// The states of a run, from its start on.
using Prediction = std::vector<State>;

Prediction predict(const Model& model, const Window& window);
std::vector<Prediction> predict(const Model& model, std::span<const Window> windows);

/// Equal bands of the size of the steering angle, from zero.
struct SteeringBands {
    static constexpr std::size_t count = 8;

    double ratio = 1; ///< of the logged steering to the road wheel's angle
    double width = 1; ///< rad
};

SteeringBands steeringBandsOf(std::span<const Window> windows, double ratio);

/// NMSE is the mean over the fitted velocities of squared error over variance. Its parts all use the variance of the
/// whole. NaN stands where there are no samples, or the model diverged.
struct LabScore {
    double nmse = notANumber;
    double nmseBeyondRightAngle = notANumber;
    Triple<double> rmse{notANumber, notANumber, notANumber};
    std::vector<double> nmseByStep;
    std::vector<double> nmseBySteering;
};

LabScore scoreOf(std::span<const Window> windows, std::span<const Prediction> predictions,
                 const Triple<double>& weights, const SteeringBands& bands = {});

/// The NMSE on the windows that are kept for choices within the training logs. Infinite if the model diverges in a long
/// run: if it gets three times as fast as the vehicle ever was.
double choosingError(const Model& model, const LabData& data);
bool diverges(const Model& model, const LabData& data);

/// This thread's processor time for a step, in the fastest of several passes over the windows.
double nanosecondsPerStep(const Model& model, std::span<const Window> windows);

} // namespace twintrack::lab
