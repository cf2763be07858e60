#include "engine/estimation/probes.h"

#include "engine/estimation/corrected_guide.h"

namespace twintrack {

std::optional<SimulatorRun> tryRun(const ParameterSpace& space, const Simulator& simulator, const WindowSet& windows,
                                   const Eigen::VectorXd& x, const Job& job) {
    try {
        return SimulatorRun{x, simulator.run(space.valuesAt(x), windows.episodes, job)};
    } catch (const RunFailure&) {
        return std::nullopt;
    }
}

Eigen::VectorXd probeFrom(Eigen::VectorXd x, const ParameterSpace& space, Eigen::Index coordinate, double size) {
    const double lower = space.coordinatesOf(&Parameter::lower)[coordinate];
    const double upper = space.coordinatesOf(&Parameter::upper)[coordinate];
    const double inward = 2 * x[coordinate] < lower + upper ? 1 : -1;
    x[coordinate] = std::clamp(x[coordinate] + inward * size / logPerCoordinate(space)[coordinate], lower, upper);
    return x;
}

Jacobians slopesBetween(const SimulatorRun& base, const SimulatorRun& probe, std::span<const Role> outputs) {
    Jacobians slopes = changeBetween(base, probe, outputs);
    for (Eigen::MatrixXf& slope : slopes)
        slope /= static_cast<float>((probe.x - base.x).sum());
    return slopes;
}

} // namespace twintrack
