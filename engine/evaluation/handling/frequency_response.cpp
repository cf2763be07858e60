#include "engine/evaluation/handling/frequency_response.h"

#include "engine/core/statistics.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>

namespace twintrack {
namespace {

constexpr double segmentSeconds = 8;
constexpr std::size_t segmentLength = EvenMotion::samplesIn(segmentSeconds);
constexpr int highestHarmonic = 24;
constexpr double speedSpread = 0.15;

struct Segment {
    std::size_t first = 0;
    double speed = 0;
    double steering = 0; ///< the variance of its steering, times speed squared
};

std::span<const double> within(const std::vector<double>& values, const Segment& segment) {
    return std::span(values).subspan(segment.first, segmentLength);
}

std::vector<Segment> wholeSegments(const MotionPair& motion) {
    std::vector<Segment> segments;
    for (Segment segment; segment.first + segmentLength <= motion.real.size(); segment.first += segmentLength / 4) {
        const auto sum = [&](const std::vector<double>& values) {
            const auto part = within(values, segment);
            return std::accumulate(part.begin(), part.end(), 0.0);
        };
        const auto speeds = within(motion.real.vx, segment);
        segment.speed = sum(motion.real.vx) / segmentLength;
        const auto [slowest, fastest] = std::minmax_element(speeds.begin(), speeds.end());
        if (!std::isfinite(sum(motion.real.steer) + sum(motion.real.yawRate) + sum(motion.simulated.yawRate)) ||
            !(segment.speed > motion.real.leastSpeed()) || *fastest - *slowest > 2 * speedSpread * segment.speed)
            continue;
        segment.steering = std::pow(standardDeviation(within(motion.real.steer, segment)) * segment.speed, 2);
        segments.push_back(segment);
    }
    return segments;
}

bool isNear(const Segment& segment, double speed) {
    return std::abs(segment.speed - speed) <= speedSpread * speed;
}

double busiestSpeed(const std::vector<Segment>& segments) {
    double busiest = 0;
    double most = 0;
    for (const Segment& centre : segments) {
        double steering = 0;
        double moment = 0;
        for (const Segment& segment : segments) {
            const double weight = isNear(segment, centre.speed) ? segment.steering : 0;
            steering += weight;
            moment += weight * segment.speed;
        }
        if (steering > most) {
            most = steering;
            busiest = moment / steering;
        }
    }
    return busiest;
}

/// Of the changes from sample to sample under a Hann window. Taking changes keeps slow cornering from leaking into the
/// higher frequencies, and cancels in the ratio of two channels.
std::complex<double> amplitudeOf(std::span<const double> values, int harmonic) {
    std::complex<double> sum;
    for (std::size_t i = 1; i < values.size(); ++i) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(i) / segmentLength;
        sum += (values[i] - values[i - 1]) * std::polar(1 - std::cos(turn), -harmonic * turn);
    }
    return sum;
}

void extend(ResponseCurve& curve, std::complex<double> response) {
    const double previous = curve.phase.empty() ? 0 : curve.phase.back();
    curve.gain.push_back(std::abs(response));
    curve.phase.push_back(previous + std::remainder(std::arg(response) - previous, 2 * std::numbers::pi));
}

} // namespace

std::optional<FrequencyResponse> measureFrequencyResponse(const MotionPair& motion) {
    constexpr std::size_t leastSegments = 6; // the coherence of only a few is high by chance
    std::vector<Segment> segments = wholeSegments(motion);
    FrequencyResponse response{.speed = busiestSpeed(segments)};
    std::erase_if(segments, [&](const Segment& segment) { return !isNear(segment, response.speed); });
    if (segments.size() < leastSegments)
        return std::nullopt;

    double strongest = 0;
    for (int harmonic = 2; harmonic <= highestHarmonic; harmonic += 2) {
        double steerPower = 0;
        double yawPower = 0;
        std::complex<double> real;
        std::complex<double> simulated;
        for (const Segment& segment : segments) {
            const auto steer = amplitudeOf(within(motion.real.steer, segment), harmonic);
            const auto yawRate = amplitudeOf(within(motion.real.yawRate, segment), harmonic);
            steerPower += std::norm(steer);
            yawPower += std::norm(yawRate);
            real += std::conj(steer) * yawRate;
            simulated += std::conj(steer) * amplitudeOf(within(motion.simulated.yawRate, segment), harmonic);
        }
        strongest = std::max(strongest, steerPower);
        if (!(std::norm(real) > 0.9 * steerPower * yawPower) || steerPower < 0.01 * strongest)
            continue;
        response.frequencies.push_back(harmonic / segmentSeconds);
        extend(response.curves.real, real / steerPower);
        extend(response.curves.simulated, simulated / steerPower);
    }
    return response.frequencies.size() >= 3 ? std::optional(response) : std::nullopt;
}

} // namespace twintrack
