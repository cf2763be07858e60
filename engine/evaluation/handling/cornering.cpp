#include "engine/evaluation/handling/cornering.h"

#include "engine/core/constants.h"
#include "engine/core/statistics.h"

#include <algorithm>
#include <map>

namespace twintrack {
namespace {

constexpr double corneringCutoff = 1;   // Hz
constexpr double steadyJerk = 0.7;      // m/s³ sideways
constexpr double steadySpeedChange = 1; // m/s²
constexpr double lateralStep = 0.5;     // m/s²

struct CorneringSamples {
    std::vector<double> lateral;
    std::vector<double> angle;
};

CorneringSamples corneringSamples(const EvenMotion& motion, CorneringAngle kind) {
    CorneringSamples samples;
    for (std::size_t i = 0; i < motion.size(); ++i) {
        const double curvature = motion.vx[i] > motion.leastSpeed() / 2 ? motion.yawRate[i] / motion.vx[i] : notANumber;
        samples.lateral.push_back(motion.vx[i] * motion.yawRate[i]);
        if (kind == CorneringAngle::Understeer)
            samples.angle.push_back(motion.steer[i] - motion.geometry.wheelbase * curvature);
        else if (kind == CorneringAngle::Sideslip)
            samples.angle.push_back(std::atan2(motion.vy[i], motion.vx[i]) -
                                    (motion.geometry.wheelbase - motion.geometry.lf) * curvature);
        else
            samples.angle.push_back(motion.roll[i]);
    }
    return {motion.smoothed(samples.lateral, corneringCutoff), motion.smoothed(samples.angle, corneringCutoff)};
}

/// Steady over the half second on either side, so that the crest of a slalom does not pass for a circle.
std::vector<std::size_t> steadyMoments(const EvenMotion& motion, const std::vector<double>& lateral) {
    constexpr double reach = 0.5; // s
    constexpr std::size_t away = EvenMotion::samplesIn(reach);
    const std::vector<double> speed = motion.smoothed(motion.vx, corneringCutoff);
    std::vector<std::size_t> moments;
    for (std::size_t i = away; i + away < motion.size(); ++i) {
        const auto calm = [&](std::size_t other) {
            return std::abs(lateral[other] - lateral[i]) < steadyJerk * reach &&
                   std::abs(speed[other] - speed[i]) < steadySpeedChange * reach;
        };
        if (speed[i] > motion.leastSpeed() && calm(i - away) && calm(i + away) && calm(i - away / 2) &&
            calm(i + away / 2))
            moments.push_back(i);
    }
    return moments;
}

/// By least squares, with an offset.
double gradientOf(const CorneringSamples& samples) {
    if (samples.lateral.size() < EvenMotion::samplesIn(2) || standardDeviation(samples.lateral) < 0.4)
        return notANumber;
    const double centre = mean(samples.lateral);
    double products = 0;
    double squares = 0;
    for (std::size_t i = 0; i < samples.lateral.size(); ++i) {
        products += (samples.lateral[i] - centre) * samples.angle[i];
        squares += (samples.lateral[i] - centre) * (samples.lateral[i] - centre);
    }
    return products / squares;
}

CorneringCurve corneringCurve(const CorneringSamples& all, std::span<const std::size_t> moments) {
    std::map<double, CorneringSamples> steps;
    CorneringSamples linear;
    for (const std::size_t i : moments) {
        const auto addTo = [&](CorneringSamples& samples) {
            samples.lateral.push_back(all.lateral[i]);
            samples.angle.push_back(all.angle[i]);
        };
        addTo(steps[std::round(all.lateral[i] / lateralStep)]);
        if (1 <= std::abs(all.lateral[i]) && std::abs(all.lateral[i]) <= 4)
            addTo(linear);
    }
    CorneringCurve curve{.gradient = gradientOf(linear)};
    for (const auto& step : steps) {
        if (step.second.lateral.size() >= EvenMotion::samplesIn(0.3)) {
            curve.lateral.push_back(mean(step.second.lateral));
            curve.angle.push_back(mean(step.second.angle));
        }
    }
    return curve;
}

} // namespace

std::optional<SteadyCornering> measureCornering(const MotionPair& motion, CorneringAngle angle) {
    const CorneringSamples real = corneringSamples(motion.real, angle);
    const CorneringSamples simulated = corneringSamples(motion.simulated, angle);
    std::vector<std::size_t> moments = steadyMoments(motion.real, real.lateral);
    std::erase_if(moments, [&](std::size_t i) {
        return !std::isfinite(real.angle[i] + simulated.angle[i] + simulated.lateral[i]);
    });
    SteadyCornering cornering{angle,
                              {corneringCurve(real, moments), corneringCurve(simulated, moments)},
                              static_cast<double>(moments.size()) / EvenMotion::rate};
    if (cornering.curves.real.lateral.size() < 3 || cornering.curves.simulated.lateral.size() < 3)
        return std::nullopt;
    return cornering;
}

ToleranceBand toleranceBand(const SteadyCornering& cornering, Tolerance lateral, Tolerance angle) {
    const CorneringCurve& centre = cornering.curves.simulated;
    ToleranceBand band;
    for (std::size_t i = 0; i < centre.lateral.size(); ++i) {
        const std::size_t before = std::max<std::size_t>(i, 1) - 1;
        const std::size_t after = std::min(i + 1, centre.lateral.size() - 1);
        const double slope =
            (centre.angle[after] - centre.angle[before]) / (centre.lateral[after] - centre.lateral[before]);
        const double halfWidth = std::hypot(angle.at(centre.angle[i]), slope * lateral.at(centre.lateral[i]));
        band.lower.push_back(centre.angle[i] - halfWidth);
        band.upper.push_back(centre.angle[i] + halfWidth);
    }
    const Channel lower{.time = centre.lateral, .values = band.lower};
    const Channel upper{.time = centre.lateral, .values = band.upper};
    const CorneringCurve& real = cornering.curves.real;
    for (std::size_t i = 0; i < real.lateral.size(); ++i) {
        const double place = std::clamp(real.lateral[i], centre.lateral.front(), centre.lateral.back());
        if (std::abs(place - real.lateral[i]) > lateralStep / 2)
            continue;
        ++band.tested;
        band.inside += static_cast<int>(lower.at(place) <= real.angle[i] && real.angle[i] <= upper.at(place));
    }
    return band;
}

} // namespace twintrack
