#pragma once

#include "engine/log/role.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace twintrack {

/// Numbers that never change, so that copies of a log, undo steps and jobs on other threads all share them.
class Samples {
public:
    Samples() = default;
    Samples(std::vector<double> numbers) : numbers_(std::make_shared<const std::vector<double>>(std::move(numbers))) {}

    [[nodiscard]] const double* data() const { return numbers_ ? numbers_->data() : nullptr; }
    [[nodiscard]] std::size_t size() const { return numbers_ ? numbers_->size() : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] const double* begin() const { return data(); }
    [[nodiscard]] const double* end() const { return data() + size(); }
    [[nodiscard]] double front() const { return numbers_->front(); }
    [[nodiscard]] double back() const { return numbers_->back(); }
    double operator[](std::size_t index) const { return (*numbers_)[index]; }

private:
    std::shared_ptr<const std::vector<double>> numbers_;
};

/// One signal on its own time base. In a mapped log, a channel with a role is in that role's SI unit, and its times
/// are seconds that strictly increase. A missing value is NaN.
struct Channel {
    std::string name;
    std::string unit;
    std::optional<Role> role;
    Samples time;
    Samples values;
    bool derived = false; ///< computed from other channels, not measured

    /// Interpolated linearly; NaN outside the channel's time.
    [[nodiscard]] double at(double moment) const;
    /// How many samples lie at or before `moment`.
    [[nodiscard]] std::size_t countUpTo(double moment) const;
};

/// A channel named after its role, in the role's unit.
Channel roleChannel(Role role, Samples time, Samples values);

/// From `start` to `end`, in the log's seconds.
struct Stretch {
    double start = 0;
    double end = 0;

    [[nodiscard]] double length() const { return end - start; }
    [[nodiscard]] bool contains(double moment) const { return start <= moment && moment <= end; }
    bool operator==(const Stretch&) const = default;
};

struct Log {
    std::string name;
    std::vector<Channel> channels;
    std::vector<std::string> notes; ///< what the user should know of how it was read or mapped

    /// Null if no channel has the role.
    [[nodiscard]] const Channel* find(Role role) const;
    [[nodiscard]] bool has(Role role) const { return find(role) != nullptr; }
    /// From the first sample of any channel to the last.
    [[nodiscard]] Stretch extent() const;
};

} // namespace twintrack
