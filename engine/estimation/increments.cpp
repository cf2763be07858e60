#include "engine/estimation/increments.h"

namespace twintrack {
namespace {

constexpr Eigen::Index lag = 12; // residual periods

void subtractEarlier(Eigen::Ref<Eigen::MatrixXf> rows, std::size_t channels) {
    const Eigen::Index times = rows.rows() / static_cast<Eigen::Index>(channels);
    for (Eigen::Index row = rows.rows() - 1; row >= 0; --row)
        if (row % times >= lag)
            rows.row(row) -= rows.row(row - lag);
}

} // namespace

WindowSet incrementsOf(WindowSet windows) {
    for (std::vector<float>& measured : windows.measured)
        subtractEarlier(Eigen::Map<Eigen::MatrixXf>(measured.data(), std::ssize(measured), 1),
                        windows.wiring.outputs.size());
    return windows;
}

std::vector<Trajectory> incrementsOf(std::vector<Trajectory> trajectories) {
    for (Trajectory& trajectory : trajectories)
        for (Eigen::Index k = std::ssize(trajectory) - 1; k > lag * residualStride; --k)
            for (int index = 0; index < output::Count; ++index)
                trajectory[k][index] -= trajectory[k - lag * residualStride][index];
    return trajectories;
}

Jacobians incrementsOf(Jacobians jacobians, std::size_t channels) {
    for (Eigen::MatrixXf& jacobian : jacobians)
        subtractEarlier(jacobian, channels);
    return jacobians;
}

} // namespace twintrack
