#pragma once

#include "engine/evaluation/handling/cornering.h"
#include "engine/evaluation/handling/events.h"
#include "engine/evaluation/handling/frequency_response.h"
#include "engine/workflow/review.h"

namespace twintrack {

/// The handling figures that one log allows, real beside simulated.
struct Handling {
    std::vector<SteadyCornering> cornering;
    std::optional<FrequencyResponse> frequencyResponse;
    std::optional<RealAndSimulated<StepResponse>> step;
    std::optional<RealAndSimulated<Braking>> braking;
    double stepTime = 0; ///< where those two begin in the log
    double brakingTime = 0;
    std::optional<RealAndSimulated<double>> rollRms; ///< about the mean
    std::optional<RealAndSimulated<double>> pitchRms;
};

/// Takes the figures from the review's simulation, except that a steering step and a stop each get one unbroken run.
Handling measureHandling(const Sheet& sheet, const Review& review, const Job& job = {});

} // namespace twintrack
