#include "engine/workflow/review.h"

#include "engine/core/parallel.h"
#include "engine/evaluation/dead_reckoning.h"
#include "engine/evaluation/drive.h"
#include "engine/workflow/external.h"

#include <algorithm>
#include <cmath>

namespace twintrack {
namespace {

const LogRecord* recordOf(const Sheet& sheet, const CleanedLog& log) {
    const auto found = std::find_if(sheet.logs.begin(), sheet.logs.end(),
                                    [&](const LogRecord& record) { return record.hash == log.hash; });
    return found == sheet.logs.end() ? nullptr : &*found;
}

std::vector<Stretch> standardWindows(Stretch extent) {
    std::vector<Stretch> windows(static_cast<std::size_t>(std::ceil(extent.length() / standardWindow)));
    for (std::size_t i = 0; i < windows.size(); ++i) {
        const double start = extent.start + static_cast<double>(i) * standardWindow;
        windows[i] = {start, std::min(start + standardWindow, extent.end)};
    }
    return windows;
}

/// The log, marked as training or validation by what the sheet was really trained on, whatever it is marked as now.
CleanedLog asTrained(const Sheet& sheet, CleanedLog log) {
    const LogRecord* record = recordOf(sheet, log);
    log.use = record != nullptr ? record->use : DataUse::Validation;
    log.validationStretches = record != nullptr ? record->validationStretches : std::vector<Stretch>();
    return log;
}

CleanedLog maskedIn(CleanedLog log, const std::vector<Stretch>& stretches) {
    for (const Stretch stretch : stretches)
        log.masks.push_back({stretch});
    return log;
}

/// A run that cannot be made, for want of an input or of unmasked time, has no scores. reviewLog() says why.
std::vector<Score> scoresIfAny(const Sheet& sheet, const CleanedLog& log, double window, const Job& job) {
    try {
        return simulate(sheet, log, window, job).scores;
    } catch (const InputError&) {
        return {};
    }
}

std::vector<Score> scoresByUse(const Sheet& sheet, const CleanedLog& log, double window, const Job& job) {
    if (log.use == DataUse::Validation || log.validationStretches.empty())
        return scoresIfAny(sheet, log, window, job);
    std::vector<Score> scores = scoresIfAny(sheet, maskedIn(log, log.validationStretches), window, job);
    for (Score score :
         scoresIfAny(sheet, maskedIn(log, without(log.log.extent(), log.validationStretches)), window, job)) {
        score.data = ScoredOn::Validation;
        scores.push_back(score);
    }
    return scores;
}

} // namespace

Log scoredPart(const CleanedLog& log) {
    std::vector<Mask> masks = log.masks;
    for (Mask& mask : masks)
        if (mask.channel && infoOf(*mask.channel).kind == RoleKind::DriverInput)
            mask.channel.reset();
    return withoutMasked(log.log, masks);
}

std::vector<Log> trainingParts(std::span<const CleanedLog> logs) {
    std::vector<Log> parts;
    for (const CleanedLog& log : logs)
        if (log.use == DataUse::Training)
            parts.push_back(scoredPart(maskedIn(log, log.validationStretches)));
    return parts;
}

Review reviewLog(const Sheet& sheet, const Project& project, std::size_t index, double window, const Job& job) {
    std::vector<CleanedLog> logs;
    logs.reserve(project.logs.size());
    for (const LogEntry& entry : project.logs)
        logs.push_back(asTrained(sheet, entry.cleaned));
    Review review{logs.at(index)};
    const Log real = scoredPart(review.log);
    if (Log posed = withoutMasked(review.log.log, review.log.masks); addDeadReckonedPose(posed)) {
        review.deadReckoned = true;
        std::erase_if(review.log.log.channels, [](const Channel& channel) { return channel.role == Role::Yaw; });
        for (const Role role : {Role::X, Role::Y, Role::Yaw})
            review.log.log.channels.push_back(*posed.find(role));
    }
    const bool external = sheet.simulator == externalName;
    review.simulation = external ? simulateKept(sheet, project, review.log) : simulate(sheet, review.log, window, job);
    for (const Role role : sheet.wiring.outputs)
        if (real.has(role) && review.simulation.trace.has(role))
            review.residuals.push_back(residualOf(*real.find(role), *review.simulation.trace.find(role)));
    review.worstWindows =
        rankWindows(real, review.residuals,
                    review.simulation.window > 0 ? review.simulation.windows : standardWindows(real.extent()));
    if (review.log.use == DataUse::Validation || !review.log.validationStretches.empty())
        review.beyondTraining = beyondTraining(real, trainingParts(logs));
    return review;
}

std::vector<Score> scoreProject(const Sheet& sheet, const Project& project, double window, const Job& job) {
    if (sheet.simulator == externalName)
        return sheet.scores;
    const std::array horizons{window > 0 ? window : standardWindow, 0.0};
    std::vector<std::vector<Score>> parts(project.logs.size() * horizons.size());
    parallelFor(parts.size(), [&](std::size_t part) {
        const CleanedLog log = asTrained(sheet, project.logs[part / horizons.size()].cleaned);
        parts[part] = scoresByUse(sheet, log, horizons.at(part % horizons.size()), {job.stopToken(), {}});
    });
    std::vector<Score> scores;
    for (const std::vector<Score>& part : parts)
        scores.insert(scores.end(), part.begin(), part.end());
    std::copy_if(sheet.scores.begin(), sheet.scores.end(), std::back_inserter(scores),
                 [](const Score& score) { return score.data == ScoredOn::HeldOut; });
    return scores;
}

const Score* findLike(const Score& score, std::span<const Score> others) {
    const auto found = std::find_if(others.begin(), others.end(), [&](const Score& other) {
        return std::tie(other.log, other.data, other.window, other.channel) ==
               std::tie(score.log, score.data, score.window, score.channel);
    });
    return found == others.end() ? nullptr : &*found;
}

std::optional<Sheet> withEditedValues(const Sheet& sheet, const CalibrationSettings& settings) {
    const auto enteredIn = [](const CalibrationSettings& some, const std::string& name) {
        const auto found = some.parameterEdits.find(name);
        return found == some.parameterEdits.end() ? std::nullopt : found->second.value;
    };
    Sheet edited = sheet;
    bool differs = false;
    for (SheetParameter& parameter : edited.parameters) {
        parameter.interval95.reset();
        const std::optional<double> value = enteredIn(settings, parameter.name);
        if (value && !parameter.derived && value != enteredIn(sheet.settings, parameter.name)) {
            parameter.value = *value;
            differs = true;
        }
    }
    edited.scores.clear();
    return differs && sheet.simulator != externalName ? std::optional(std::move(edited)) : std::nullopt;
}

bool isOutOfDate(const Sheet& sheet, const Project& project) {
    const auto unchanged = [&](const LogEntry& entry) {
        const LogRecord* record = recordOf(sheet, entry.cleaned);
        return record != nullptr && record->use == entry.cleaned.use && record->masks == entry.cleaned.masks &&
               record->validationStretches == entry.cleaned.validationStretches;
    };
    return sheet.logs.size() != project.logs.size() ||
           !std::all_of(project.logs.begin(), project.logs.end(), unchanged);
}

} // namespace twintrack
