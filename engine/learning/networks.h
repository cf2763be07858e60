#pragma once

#include "engine/learning/features.h"
#include "engine/learning/weights.h"

namespace twintrack {

inline constexpr int chassisStateSize = 8;
inline constexpr int hiddenSize = 32;

class Dense {
public:
    /// A `gain` of 0 starts the layer at zero output.
    Dense(Weights& weights, const std::string& name, std::int64_t inputs, std::int64_t outputs, double gain = 1)
        : matrix_(
              weights.get(name + ".matrix", {outputs, inputs}, gain * std::sqrt(3.0 / static_cast<double>(inputs)))),
          bias_(weights.get(name + ".bias", {outputs}, 0)) {}

    torch::Tensor operator()(const torch::Tensor& input) const { return torch::linear(input, matrix_, bias_); }

private:
    torch::Tensor matrix_;
    torch::Tensor bias_;
};

/// One hidden layer of tanh.
class Perceptron {
public:
    Perceptron(Weights& weights, const std::string& name, std::int64_t inputs, std::int64_t outputs, double gain = 1)
        : hidden_(weights, name + ".hidden", inputs, hiddenSize),
          output_(weights, name + ".output", hiddenSize, outputs, gain) {}

    torch::Tensor operator()(const torch::Tensor& input) const { return output_(hidden_(input).tanh()); }

private:
    Dense hidden_;
    Dense output_;
};

/// Between the body's state b, which sensors see, and the hidden chassis state c.
class SuspensionNetworks {
public:
    explicit SuspensionNetworks(Weights& weights)
        : forward_(weights, "suspension", 7, chassisStateSize), inverse_(weights, "inverse", chassisStateSize + 3, 2) {}

    /// c(t) = f(b(t), x(t − 1)), told which of b is known.
    [[nodiscard]] torch::Tensor chassisState(const torch::Tensor& body, const torch::Tensor& known,
                                             const torch::Tensor& controls) const {
        return forward_(torch::cat({body * known, known, controls}, -1));
    }
    /// b(t) = f⁻¹(c(t), x(t − 1))
    [[nodiscard]] torch::Tensor bodyState(const torch::Tensor& chassis, const torch::Tensor& controls) const {
        return inverse_(torch::cat({chassis, controls}, -1));
    }

private:
    Perceptron forward_;
    Perceptron inverse_;
};

/// c(t + 1) = f(c(t), v(t), x(t)), and a head that gives parameters. The baseline and the tailoring module are one
/// each.
class ChassisNetwork {
public:
    struct Rollout {
        torch::Tensor body;       ///< predicted from the first b on
        torch::Tensor parameters; ///< one row for each window; zero before training
    };

    ChassisNetwork(Weights& weights, const std::string& name, std::int64_t parameters)
        : drive_(weights, name + ".drive", 7, hiddenSize),
          memory_(weights.get(name + ".memory", {chassisStateSize, hiddenSize}, 0.2)),
          next_(weights, name + ".next", hiddenSize, chassisStateSize, 0.5),
          head_(weights, name + ".head", hiddenSize, parameters, 0) {}

    Rollout operator()(const Features& features, const SuspensionNetworks& suspension) const {
        const torch::Tensor turning = features.motion.narrow(2, 0, 1) * features.motion.narrow(2, 2, 1);
        const std::vector<torch::Tensor> drives =
            drive_(torch::cat({features.motion, turning, features.controls.roll(-1, 1)}, 2)).unbind(1);
        std::vector<torch::Tensor> states{suspension.chassisState(
            features.body.select(1, 0), features.known.select(1, 0), features.controls.select(1, 0))};
        std::vector<torch::Tensor> activity;
        for (const torch::Tensor& drive : drives) {
            activity.push_back(torch::addmm(drive, states.back(), memory_).tanh());
            states.push_back(next_(activity.back()));
        }
        states.pop_back();
        const torch::Tensor summary =
            (torch::stack(activity, 1) * features.present).sum(1) / features.present.sum(1).clamp_min(1);
        return {suspension.bodyState(torch::stack(states, 1), features.controls), head_(summary)};
    }

private:
    Dense drive_;
    torch::Tensor memory_;
    Dense next_;
    Perceptron head_;
};

/// The mean squared error of b where it is known.
inline torch::Tensor bodyLoss(const torch::Tensor& predicted, const Features& features) {
    return ((predicted - features.body).square() * features.known).sum() / features.known.sum().clamp_min(1);
}

} // namespace twintrack
