#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace twintrack {

struct Progress {
    std::string stage;
    double fraction = 0;                                   ///< of the whole job, 0 to 1
    std::optional<double> loss;                            ///< the next point of this stage's loss curve
    std::vector<std::pair<std::string, double>> estimates; ///< current parameter values, where a stage has them
};

/// What long work is given: a place to report to, and a way to learn that it should stop.
/// A default Job reports nowhere and never stops.
class Job {
public:
    using Listener = std::function<void(const Progress&)>;

    Job() = default;
    Job(std::stop_token stop, Listener listener) : stop_(std::move(stop)), listener_(std::move(listener)) {}

    /// The share of this job from `begin` to `end`, as a job of its own. An empty `stage` keeps the name.
    [[nodiscard]] Job part(double begin, double end, std::string stage = {}) const;

    /// The same job, whose reports `observer` sees too.
    [[nodiscard]] Job observed(Listener observer) const;

    /// Tells the listener, on the calling thread, then throws Cancelled if a stop was requested.
    void report(double fraction, std::optional<double> loss = {},
                std::vector<std::pair<std::string, double>> estimates = {}) const;

    void throwIfCancelled() const;
    [[nodiscard]] const std::stop_token& stopToken() const { return stop_; }

private:
    std::stop_token stop_;
    Listener listener_;
    std::string stage_;
    double begin_ = 0;
    double end_ = 1;
};

} // namespace twintrack
