#pragma once

#include "engine/workflow/handling.h"
#include "widgets/route_map.h"

#include <QString>

namespace twintrack {

/// One model held against one log.
struct Contender {
    QString name;
    std::shared_ptr<const Sheet> sheet;
    Review review;
};

/// What the Compare page draws: a model in blue, and perhaps a second, dashed.
struct Comparison {
    double window = 0;
    Contender first;
    std::optional<Contender> second;
    std::vector<RouteLine> routes; ///< the real one and the blue one, where there are any
};

/// For a job: it walks the whole log.
std::vector<RouteLine> routesOf(const Review& review);

/// The errors of those models on all the logs.
struct ComparedScores {
    std::vector<Score> first;
    std::vector<Score> second;
};

} // namespace twintrack
