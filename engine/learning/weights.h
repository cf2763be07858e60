#pragma once

#include "engine/core/job.h"
#include "engine/core/named_array.h"

#include <torch/types.h>

#include <random>

namespace twintrack {

/// A job's own random numbers: LibTorch's seed is shared by the whole process.
using Random = std::mt19937;

/// `count` different indices below `size`, or all of them.
std::vector<std::size_t> drawBatch(Random& random, std::size_t size, std::size_t count);

/// The tensors of some networks, by name.
class Weights {
public:
    /// New tensors, to be trained.
    explicit Weights(Random& random);
    /// Stored tensors, frozen.
    explicit Weights(const NamedArrays& stored);

    /// Uniform within ±`bound` if it is new. Throws InputError if a stored one is missing or of another shape.
    torch::Tensor get(const std::string& name, const std::vector<std::int64_t>& shape, double bound);

    [[nodiscard]] std::vector<torch::Tensor> all() const;
    [[nodiscard]] NamedArrays toArrays() const;

private:
    Random* random_ = nullptr;
    const NamedArrays* stored_ = nullptr;
    std::map<std::string, torch::Tensor> tensors_;
};

struct StepLoss {
    torch::Tensor loss;
    double shown = 0; ///< on the loss curve
    std::vector<std::pair<std::string, double>> estimates;
};

/// Adam, with a rate that rises briefly and falls as a cosine, and clipped gradients.
void train(const Weights& weights, int steps, double rate, const std::function<StepLoss()>& batchLoss, const Job& job);

} // namespace twintrack
