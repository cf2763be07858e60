#include "engine/learning/weights.h"

#include "engine/core/error.h"

#include <ATen/Parallel.h>
#include <torch/optim/adam.h>

#include <numbers>
#include <numeric>

namespace twintrack {

std::vector<std::size_t> drawBatch(Random& random, std::size_t size, std::size_t count) {
    std::vector<std::size_t> indices(size);
    std::ranges::iota(indices, 0);
    count = std::min(count, size);
    for (std::size_t i = 0; i < count; ++i)
        std::swap(indices[i], indices[i + random() % (size - i)]);
    indices.resize(count);
    return indices;
}

Weights::Weights(Random& random) : random_(&random) {
    at::set_num_threads(1); // these tensors are too small to share out, and the cores go to the physics
}

Weights::Weights(const NamedArrays& stored) : stored_(&stored) {}

torch::Tensor Weights::get(const std::string& name, const std::vector<std::int64_t>& shape, double bound) {
    torch::Tensor tensor = torch::empty(shape);
    const std::span<float> values(tensor.data_ptr<float>(), tensor.numel());
    if (stored_ != nullptr) {
        const auto found = stored_->find(name);
        if (found == stored_->end() || found->second.shape != shape || found->second.values.size() != values.size())
            throw InputError("The project's stored network does not have the expected \"{}\". Train its phase again.",
                             name);
        std::copy(found->second.values.begin(), found->second.values.end(), values.begin());
    } else {
        for (float& value : values)
            value = static_cast<float>(bound * (2 * static_cast<double>((*random_)()) / Random::max() - 1));
        tensor.set_requires_grad(true);
    }
    return tensors_[name] = tensor;
}

std::vector<torch::Tensor> Weights::all() const {
    std::vector<torch::Tensor> tensors;
    tensors.reserve(tensors_.size());
    for (const auto& named : tensors_)
        tensors.push_back(named.second);
    return tensors;
}

NamedArrays Weights::toArrays() const {
    NamedArrays arrays;
    for (const auto& [name, tensor] : tensors_)
        arrays[name] = {tensor.sizes().vec(), {tensor.data_ptr<float>(), tensor.data_ptr<float>() + tensor.numel()}};
    return arrays;
}

void train(const Weights& weights, int steps, double rate, const std::function<StepLoss()>& batchLoss, const Job& job) {
    const std::vector<torch::Tensor> tensors = weights.all();
    torch::optim::Adam adam(tensors, torch::optim::AdamOptions().betas({0.8, 0.95}));
    double usualNorm = 0;
    for (int step = 0; step < steps; ++step) {
        adam.zero_grad();
        StepLoss batch = batchLoss();
        batch.loss.backward();
        double norm = 0;
        for (const torch::Tensor& tensor : tensors)
            if (tensor.grad().defined())
                norm = std::hypot(norm, tensor.grad().norm().item<double>());
        if (std::isfinite(norm) && norm > 0) {
            // A batch with a spin in it has a gradient that would drown many others.
            const double allowed = usualNorm > 0 ? std::min(norm, 2 * usualNorm) : norm;
            usualNorm = usualNorm > 0 ? std::lerp(usualNorm, allowed, 0.2) : norm;
            for (const torch::Tensor& tensor : tensors)
                if (tensor.grad().defined())
                    tensor.mutable_grad().mul_(allowed / norm);
            const double progress = (step + 1.0) / steps;
            adam.param_groups().front().options().set_lr(rate * std::min(20 * progress, 1.0) *
                                                         (0.51 + 0.49 * std::cos(std::numbers::pi * progress)));
            adam.step();
        }
        job.report((step + 1.0) / steps, batch.shown, std::move(batch.estimates));
    }
}

} // namespace twintrack
