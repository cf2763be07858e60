#pragma once

#include "engine/evaluation/handling/motion.h"

namespace twintrack {

struct ResponseCurve {
    std::vector<double> gain;  ///< yaw rate over road wheel angle, 1/s
    std::vector<double> phase; ///< rad; negative for a lag
};

struct FrequencyResponse {
    std::vector<double> frequencies; ///< Hz
    RealAndSimulated<ResponseCurve> curves;
    double speed = 0;
};

/// Of yaw rate to steering, from averaged spectra of 8 s stretches near the speed at which most steering was done. It
/// has the frequencies from 0.25 to 3 Hz at which the steering explains nine tenths of the real yaw rate, and is empty
/// if those are fewer than three.
std::optional<FrequencyResponse> measureFrequencyResponse(const MotionPair& motion);

} // namespace twintrack
