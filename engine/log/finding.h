#pragma once

#include "engine/core/job.h"
#include "engine/log/mask.h"

namespace twintrack {

enum class FindingKind : std::uint8_t { Spike, Dropout, Stuck, Gap, Missing, Jump, Standstill };

template <>
struct Names<FindingKind> {
    static constexpr std::array names{"spike", "dropout", "stuck", "gap", "missing", "jump", "standstill"};
};

/// A stretch that a detector thinks unfit for training, from its first bad sample to its last.
struct Finding {
    FindingKind kind = FindingKind::Spike;
    std::optional<Role> channel; ///< empty: every channel
    Stretch stretch;

    bool operator==(const Finding&) const = default;
};

void to_json(Json& json, const Finding& finding);
void from_json(const Json& json, Finding& finding);

/// Runs every detector on the measured channels that have a role. The findings are in order of time, and one fault is
/// found once.
std::vector<Finding> findFaults(const Log& log, const Job& job = {});

/// The mask that accepting the finding makes.
Mask maskFor(const Finding& finding, const Log& log);

/// The findings that are neither covered by a mask nor rejected.
std::vector<Finding> openFindings(std::vector<Finding> findings, std::span<const Mask> masks,
                                  std::span<const Finding> rejected);

} // namespace twintrack
