#pragma once

#include "engine/log/cleaned_log.h"
#include "engine/vehicle/episode.h"
#include "engine/vehicle/wiring.h"

namespace twintrack {

/// A log made ready for a simulator: its inputs on an even grid, and what of it may be trusted.
class Drive {
public:
    /// `index` is the log's place among those with their own road friction and payload.
    Drive(CleanedLog log, const Wiring& calibrated, int index);

    [[nodiscard]] const CleanedLog& source() const { return source_; }
    [[nodiscard]] const Wiring& wiring() const { return wiring_; }
    [[nodiscard]] const DriverInputs& inputs() const { return *inputs_; }
    [[nodiscard]] Stretch extent() const { return extent_; }

    /// Where an input is masked or missing, in order. Nothing there is fitted or scored.
    [[nodiscard]] const std::vector<Stretch>& blocked() const { return blocked_; }
    /// Whether a sample of this channel at this moment counts.
    [[nodiscard]] bool counts(Role role, double moment) const;

    /// The first moment from `earliest` on at which a run can start, if there is one.
    [[nodiscard]] std::optional<double> firstStart(double earliest) const;
    /// A run over at least `stretch`, from the motion measured up to its start and none after.
    [[nodiscard]] Episode episode(Stretch stretch) const;

private:
    [[nodiscard]] StartState::Reading reading(Role role, double moment) const;

    CleanedLog source_;
    Wiring wiring_;
    int index_;
    Stretch extent_;
    std::shared_ptr<const DriverInputs> inputs_;
    std::vector<Stretch> blocked_;
    std::array<std::vector<Stretch>, roleTable.size()> masked_; ///< by role: joined, and in order
};

/// The parts of `whole` that none of `holes` covers, in order.
std::vector<Stretch> without(Stretch whole, std::vector<Stretch> holes);

/// Times closer than this are the same, whatever their rounding in a file.
inline constexpr double timeTolerance = 1e-5; // s

} // namespace twintrack
