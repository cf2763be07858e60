#pragma once

#include "engine/evaluation/score.h"
#include "engine/sheets/settings.h"
#include "engine/vehicle/wiring.h"

#include <filesystem>

namespace twintrack {

enum class Status : std::uint8_t { Given, Identified, Weak, AtBound, Assumed };

template <>
struct Names<Status> {
    static constexpr std::array names{"given", "identified", "weak", "at_bound", "assumed"};
};

struct SheetParameter {
    std::string name;
    std::string label;
    std::string unit;
    std::string definition;
    Section section = Section::Body;
    double value = 0;
    std::optional<std::array<double, 2>> interval95; ///< empty where the value was not estimated
    Status status = Status::Assumed;
    bool derived = false; ///< follows from the others; the simulator does not read it

    bool operator==(const SheetParameter&) const = default;
};

/// An optional part of the model, and what cross-validation within the training logs made of it.
struct TermVerdict {
    std::string name;
    std::string label;
    bool on = false;
    bool forced = false;
    double worth = 0; ///< the share by which the cross-validated error is greater without it; negative if it harms

    bool operator==(const TermVerdict&) const = default;
};

/// Two parameters that the logs determine only together.
struct InseparablePair {
    std::string first;
    std::string second;
    double correlation = 0;

    bool operator==(const InseparablePair&) const = default;
};

struct LogRecord {
    std::string name;
    std::string hash;
    DataUse use = DataUse::Training;
    std::vector<Mask> masks;
    std::vector<Stretch> validationStretches;

    bool operator==(const LogRecord&) const = default;
};

/// A calibrated vehicle: all that its simulator needs, how well each number is known, and where it came from.
struct Sheet {
    std::string vehicle;
    std::string simulator; ///< full or single-track
    int simulatorRuns = 0;
    Wiring wiring;
    std::vector<SheetParameter> parameters;
    std::vector<TermVerdict> terms;
    std::vector<InseparablePair> inseparable;
    std::vector<Score> scores;
    std::vector<std::string> notes; ///< what was left out, assumed or held out, in plain words
    std::vector<LogRecord> logs;
    CalibrationSettings settings;
    std::string version;

    /// Null if there is no such parameter.
    [[nodiscard]] const SheetParameter* find(std::string_view name) const;
    bool operator==(const Sheet&) const = default;
};

/// Reads a JSON sheet. Throws InputError if it is damaged or of a newer format.
Sheet readSheet(const std::filesystem::path& file);

void to_json(Json& json, const Score& score);
void to_json(Json& json, const Sheet& sheet);
void from_json(const Json& json, Sheet& sheet);

} // namespace twintrack
