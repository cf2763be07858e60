#include "engine/workflow/lab/scorer.h"

#include "engine/core/english.h"

namespace twintrack::lab {
namespace {

constexpr double typicalSteeringRatio = 15;

void appendPoint(std::vector<float>& paths, double x, double y) {
    paths.insert(paths.end(), {static_cast<float>(x), static_cast<float>(y)});
}

void appendPath(std::vector<float>& paths, const Prediction& states) {
    Pose pose;
    for (std::size_t step = 0; step < states.size(); ++step) {
        if (step > 0)
            pose = advanced(pose, states[step - 1], states[step], period);
        appendPoint(paths, pose.x, pose.y);
    }
}

/// The logged pose as seen from the window's start, or else what the measured velocities add up to.
void appendRealPath(std::vector<float>& paths, const Window& window, const MeasuredMotion& motion) {
    const auto [x, y, yaw] = motion.at(poseRoles, window.episode.start);
    if (std::isnan(x + y + yaw)) {
        Prediction states;
        for (const Triple<double>& v : window.measured)
            states.push_back({v[0], std::isnan(v[1]) ? 0 : v[1], v[2]});
        return appendPath(paths, states);
    }
    for (std::size_t step = 0; step < window.measured.size(); ++step) {
        const Triple<double> pose = motion.at(poseRoles, window.episode.start + static_cast<double>(step) * period);
        appendPoint(paths, (pose[0] - x) * std::cos(yaw) + (pose[1] - y) * std::sin(yaw),
                    (pose[1] - y) * std::cos(yaw) - (pose[0] - x) * std::sin(yaw));
    }
}

} // namespace

Scorer::Scorer(const LabData& data, const VehicleFacts& facts)
    : data_(data), vehicle_(facts.name), weights_(weightsOf(data.scoring, data.wiring)),
      bands_(steeringBandsOf(data.scoring, data.wiring.steering == Role::SteeringWheel
                                               ? facts.steeringRatio.value_or(typicalSteeringRatio)
                                               : 1)) {
    if (weights_ == Triple<double>{})
        throw InputError("The vehicle's motion never changes in the validation data, so no error can be normalised. "
                         "Validate on a log in which it drives.");
    constexpr std::size_t mostShown = 200;
    const std::size_t count = std::min(mostShown, data.scoring.size());
    for (std::size_t i = 0; i < count; ++i)
        shown_.push_back(i * data.scoring.size() / count);
}

Results Scorer::blankResults() const {
    Results results{.vehicle = vehicle_,
                    .horizon = static_cast<double>(data_.scoring.front().inputs.size()) * period,
                    .scoredOn = data_.scoredOn,
                    .drive = data_.wiring.speed,
                    .brake = data_.wiring.brake,
                    .steering = data_.wiring.steering.value_or(Role::Steer),
                    .bandWidth = bands_.width,
                    .notes = data_.notes};
    if (bands_.ratio != 1)
        results.notes.push_back(english("Errors are sorted by the hand wheel's angle over {:g}.", bands_.ratio));
    const std::vector<MeasuredMotion> motions(data_.drives.begin(), data_.drives.end());
    for (const std::size_t index : shown_) {
        const Window& window = data_.scoring[index];
        results.shown.push_back({data_.drives[window.episode.log]->source().log.name, window.episode.start,
                                 steeringBandsOf({&window, 1}, bands_.ratio).width * SteeringBands::count});
        appendRealPath(results.realPaths, window, motions[window.episode.log]);
    }
    return results;
}

Entry Scorer::scored(Entry entry) const {
    if (!entry.model)
        return entry;
    entry.nanosecondsPerStep = nanosecondsPerStep(*entry.model, data_.scoring);
    const std::vector<Prediction> predictions = predict(*entry.model, data_.scoring);
    return scored(std::move(entry), predictions);
}

Entry Scorer::scored(Entry entry, std::span<const Prediction> predictions) const {
    entry.score = scoreOf(data_.scoring, predictions, weights_, bands_);
    if (std::isnan(entry.score.nmse)) {
        entry.notes.push_back(english("Rejected: it diverged within the horizon."));
        entry.model = std::nullopt;
    } else {
        for (const std::size_t index : shown_)
            appendPath(entry.paths, predictions[index]);
    }
    return entry;
}

} // namespace twintrack::lab
