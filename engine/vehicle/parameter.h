#pragma once

#include "engine/core/names.h"
#include "engine/vehicle/terms.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace twintrack {

/// The part of the sheet that a parameter is listed in.
enum class Section : std::uint8_t {
    Body,
    Tyres,
    Steering,
    Suspension,
    Powertrain,
    DriveMap,
    Brakes,
    Handling,
    Sensors,
    Conditions
};

template <>
struct Names<Section> {
    static constexpr std::array names{"body",      "tyres",  "steering", "suspension", "powertrain",
                                      "drive_map", "brakes", "handling", "sensors",    "conditions"};
};

/// Why a parameter has its value: the engineer gave it, nothing could tell, or a fit may move it.
enum class Freedom : std::uint8_t { Given, Assumed, Free };

/// Parameters of one family, such as a map's entries or the grip of two axles, are expected to be alike.
struct Kinship {
    int family = 0;
    std::array<double, 2> place{}; ///< in lengths over which the family's values may change
};

/// One constant of a simulator, with all that a table, a sheet or a solver needs to know of it.
struct Parameter {
    std::string name;
    std::string label;
    std::string unit;
    std::string definition;
    Section section = Section::Body;
    double value = 0;
    double lower = 0;
    double upper = 0;
    double prior = 0;         ///< the value expected before any log is seen
    double spread = 1;        ///< one standard deviation of the prior: of ln(value) if logarithmic, else of the value
    bool logarithmic = false; ///< positive, and fitted by ratios
    Freedom freedom = Freedom::Assumed;
    std::optional<Term> term; ///< the optional part of the model that it belongs to
    double valueWhenOff = 0;
    std::optional<Kinship> kinship;
};

using ParameterTable = std::vector<Parameter>;

/// What the user changed in the parameter table. An empty field keeps the default.
struct ParameterEdit {
    std::optional<double> value; ///< the prior, or with `fixed` the value itself
    std::optional<double> lower;
    std::optional<double> upper;
    std::optional<double> spread;
    std::optional<bool> fixed;

    bool operator==(const ParameterEdit&) const = default;
};

std::vector<double> valuesOf(const ParameterTable& table);

std::optional<int> findParameter(const ParameterTable& table, std::string_view name);

/// Makes `value`, within the bounds, the parameter's prior and its present value.
void expect(Parameter& parameter, double value);

/// Throws InputError, naming the parameter, if the edit leaves it without a valid range.
void applyEdit(Parameter& parameter, const ParameterEdit& edit);

} // namespace twintrack
