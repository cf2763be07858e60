#include "app/compare/comparison.h"

#include "app/logs/log_views.h"

namespace twintrack {
namespace {

/// Broken at each restart, where it jumps back to the real route.
RouteLine simulatedRoute(const Simulation& simulation) {
    RouteLine route = routeOf(simulation.trace).at(0);
    std::vector<double> x(route.x.begin(), route.x.end());
    for (const Stretch window : simulation.windows)
        if (const std::size_t count = simulation.trace.find(Role::X)->countUpTo(window.start - 1e-4); count > 0)
            x[count - 1] = notANumber;
    return {route.time, std::move(x), route.y, colours::simulated};
}

} // namespace

std::vector<RouteLine> routesOf(const Review& review) {
    std::vector<RouteLine> routes =
        routeOf(review.deadReckoned ? review.log.log : withoutMasked(review.log.log, review.log.masks));
    if (!routes.empty() && review.log.log.has(Role::Yaw) && review.simulation.trace.has(Role::X))
        routes.push_back(simulatedRoute(review.simulation));
    return routes;
}

} // namespace twintrack
