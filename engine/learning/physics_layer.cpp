#include "engine/learning/physics_layer.h"

#include "engine/estimation/guide.h"
#include "engine/simulation/car_simulators.h"

#include <torch/csrc/autograd/custom_function.h>

namespace twintrack {
namespace {

torch::Tensor toTensor(const Eigen::VectorXd& vector) {
    return torch::tensor(std::vector<double>(vector.begin(), vector.end())).to(torch::kFloat);
}

Eigen::VectorXd toVector(const torch::Tensor& tensor) {
    const torch::Tensor values = tensor.detach().to(torch::kDouble).contiguous();
    return Eigen::Map<const Eigen::VectorXd>(values.data_ptr<double>(), values.numel());
}

/// The pseudo loss as a node of the graph. The single-track model ran backwards on its own tape, so its gradient is
/// known.
struct SingleTrackFunction : torch::autograd::Function<SingleTrackFunction> {
    static torch::Tensor forward(torch::autograd::AutogradContext* context, const torch::Tensor& /*coordinates*/,
                                 double loss, const torch::Tensor& gradient) {
        context->save_for_backward({gradient});
        return torch::scalar_tensor(loss);
    }

    static torch::autograd::tensor_list backward(torch::autograd::AutogradContext* context,
                                                 const torch::autograd::tensor_list& gradients) {
        return {context->get_saved_variables()[0] * gradients[0], {}, {}};
    }
};

/// The eigenvectors of JᵀJ. Adam scales each output's steps apart, so along these it crosses a narrow valley of the
/// loss as fast as a wide one.
torch::Tensor principalAxes(const ParameterSpace& space, const WindowSet& windows, const Job& job) {
    const Eigen::VectorXd x = space.coordinatesOf();
    const Linearisation model = lineariseSingleTrack(space, {&x, 1}, windows, {}, job);
    Eigen::MatrixXd curvature =
        WindowLoss(windows, model.trajectories).linearise(model.trajectories, model.jacobians).front().hessian;
    return std::get<1>(torch::linalg_eigh(torch::from_blob(curvature.data(), {x.size(), x.size()}, torch::kDouble)))
        .to(torch::kFloat);
}

} // namespace

ParameterTable freeOnly(ParameterTable table, const std::function<bool(int)>& learned) {
    for (int index = 0; index < std::ssize(table); ++index)
        if (table[index].freedom == Freedom::Free && !learned(index))
            table[index].freedom = Freedom::Assumed;
    return table;
}

PhysicsLayer::PhysicsLayer(ParameterTable table, const Simulator& simulator, const WindowSet& windows, const Job& job)
    : space_(std::move(table)), simulator_(simulator), axes_(principalAxes(space_, windows, job)),
      start_(toTensor(space_.coordinatesOf())),
      roomBelow_((start_ - toTensor(space_.coordinatesOf(&Parameter::lower))).clamp_min(1e-3)),
      roomAbove_((toTensor(space_.coordinatesOf(&Parameter::upper)) - start_).clamp_min(1e-3)) {}

/// The mean over windows, through a logistic map that is the identity near zero and never leaves the bounds.
torch::Tensor PhysicsLayer::coordinatesOf(const torch::Tensor& outputs) const {
    const torch::Tensor pooled = axes_.mv(outputs.mean(0));
    const torch::Tensor room = torch::where(pooled >= 0, roomAbove_, roomBelow_);
    return start_ + room * (pooled / room).tanh();
}

ParameterTable PhysicsLayer::pooledTable(const torch::Tensor& outputs) const {
    return space_.tableAt(toVector(coordinatesOf(outputs)));
}

StepLoss PhysicsLayer::pseudoLoss(const torch::Tensor& outputs, const WindowSet& batch, const Job& job) const {
    const torch::Tensor coordinates = coordinatesOf(outputs);
    const Eigen::VectorXd x = toVector(coordinates);
    const std::vector<double> values = space_.valuesAt(x);
    const std::vector<Trajectory> simulated = simulator_.run(values, batch.episodes, job);
    const WindowLoss loss(batch, simulated);
    const bool anchored = &simulator_ != &singleTrackSimulator();
    const torch::Tensor misfit =
        SingleTrackFunction::apply(coordinates, loss.cost(simulated),
                                   toTensor(gradientOfSingleTrack(space_, x, batch, loss, simulated, anchored, job)));
    // A light pull towards the start keeps what the batch does not tell about from wandering.
    const torch::Tensor pull = 0.1 * (coordinates - start_).square().sum();
    // Far past a bound the logistic map is level, and an output that strayed there would never come back. So a stiff
    // wall keeps it where the map still has a slope.
    const torch::Tensor pooled = axes_.mv(outputs.mean(0));
    const torch::Tensor wall = 300 * ((pooled - roomAbove_).relu() + (-pooled - roomBelow_).relu()).square().sum();
    StepLoss result{misfit + pull + wall, loss.relativeError()};
    for (const int index : space_.free())
        if (space_.table()[index].section != Section::DriveMap)
            result.estimates.emplace_back(space_.table()[index].name, values[index]);
    return result;
}

} // namespace twintrack
