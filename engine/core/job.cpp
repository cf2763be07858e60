#include "engine/core/job.h"

#include "engine/core/error.h"

#include <algorithm>
#include <cmath>

namespace twintrack {

Job Job::part(double begin, double end, std::string stage) const {
    Job share = *this;
    share.begin_ = std::lerp(begin_, end_, begin);
    share.end_ = std::lerp(begin_, end_, end);
    if (!stage.empty())
        share.stage_ = std::move(stage);
    return share;
}

Job Job::observed(Listener observer) const {
    Job watched = *this;
    watched.listener_ = [observer = std::move(observer), listener = listener_](const Progress& progress) {
        observer(progress);
        if (listener)
            listener(progress);
    };
    return watched;
}

void Job::report(double fraction, std::optional<double> loss,
                 std::vector<std::pair<std::string, double>> estimates) const {
    if (listener_)
        listener_({stage_, std::lerp(begin_, end_, std::clamp(fraction, 0.0, 1.0)), loss, std::move(estimates)});
    throwIfCancelled();
}

void Job::throwIfCancelled() const {
    if (stop_.stop_requested())
        throw Cancelled();
}

} // namespace twintrack
