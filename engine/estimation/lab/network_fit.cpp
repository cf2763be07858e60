#include "engine/estimation/lab/network_fit.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/estimation/lab/sparse_fit.h"
#include "engine/evaluation/lab/lab_score.h"

#include <numbers>
#include <random>

namespace twintrack::lab {
namespace {

struct NetworkPlan {
    StoredNetwork shape;
    double learningRate;
    double updatesPerSecond; ///< of training data
    double mostUpdates;
};

NetworkPlan networkPlanOf(Kind kind) {
    using namespace signal;
    if (kind == Kind::NarxMlp)
        return {{{Vx, Vy, YawRate, Steer, SteerRate, Pedal, Brake}, 32, 32}, 1e-2, 6, 8000};
    if (kind == Kind::KMlp)
        return {{{Vf, Af, Ar, Steer, SteerRate, Pedal, Brake}, 256, 128}, 2e-3, 2.5, 3500};
    return {{{Vf, Af, Ar, Vx, YawRate, SizeOfVf, SignOfVf, FrontForce, RearForce, SinSteer, CosSteer, SteerRate, Pedal,
              Brake, Push},
             64,
             32},
            1e-2,
            12,
            15000};
}

/// Adam, with gradients clipped to a few times their recent size: one run near a spin would otherwise undo the rest.
class ClippedAdam {
public:
    explicit ClippedAdam(Eigen::Index size) : mean_(Eigen::ArrayXf::Zero(size)), square_(Eigen::ArrayXf::Zero(size)) {}

    void update(Eigen::VectorXf& weights, Eigen::VectorXf gradient, double rate) {
        const float norm = gradient.norm();
        if (!(std::isfinite(norm) && norm > 0))
            return;
        usualNorm_ = ++count_ == 1 ? norm : std::lerp(usualNorm_, std::min(norm, 2 * usualNorm_), 0.05F);
        gradient /= std::max(norm, 2 * usualNorm_);
        mean_ = 0.9F * mean_ + 0.1F * gradient.array() + 1e-20F; // which keeps a dead unit's from becoming denormal
        square_ = 0.99F * square_ + 0.01F * gradient.array().square() + 1e-20F;
        const double unbiased = std::sqrt(1 - std::pow(0.99, count_)) / (1 - std::pow(0.9, count_));
        weights.array() -= static_cast<float>(rate * unbiased) * mean_ / (square_.sqrt() + 1e-8F);
    }

private:
    Eigen::ArrayXf mean_;
    Eigen::ArrayXf square_;
    float usualNorm_ = 0;
    int count_ = 0;
};

void measureScales(NetworkInTraining& network, const LabData& data) {
    const std::vector<unsigned char>& features = network.model.network.features;
    std::vector<std::vector<double>> values(features.size());
    Triple<std::vector<double>> changes;
    for (const Window& window : spreadOut(data.fitting, 1000))
        forEachMeasuredStep(network.model.vehicle, window, network.model.learned().kinematic,
                            [&](const Signals<double>& x, const Triple<double>& change) {
                                for (std::size_t f = 0; f < features.size(); ++f)
                                    values[f].push_back(x[features[f]]);
                                for (std::size_t c = 0; c < change.size(); ++c)
                                    changes[c].push_back(change[c]);
                            });
    network.featureMeans.resize(std::ssize(features));
    network.featureSpreads.resize(std::ssize(features));
    for (Eigen::Index f = 0; f < std::ssize(features); ++f) {
        // A feature that never varied has taught nothing, so it is ignored.
        const double spread = standardDeviation(values[f]);
        network.featureMeans[f] = spread > 1e-9 ? mean(values[f]) : 0;
        network.featureSpreads[f] = spread > 1e-9 ? spread : std::numeric_limits<double>::infinity();
    }
    for (std::size_t c = 0; c < changes.size(); ++c)
        network.outputScales[c] = std::fmax(rootMeanSquare(changes[c]), 0) * (network.model.terms.empty() ? 1 : 0.5);
}

} // namespace

NetworkInTraining untrainedNetwork(Kind kind, const Model& base, const LabData& data, std::uint32_t seed) {
    NetworkInTraining network{{kind, base.vehicle, base.terms, networkPlanOf(kind).shape}};
    measureScales(network, data);
    network.weights.setZero(static_cast<Eigen::Index>(network.model.network.sizeWith(3)));
    std::mt19937 random(seed);
    const std::array<int, 4> widths = network.widths();
    float* weight = network.weights.data();
    for (std::size_t layer = 0; layer < 2; ++layer) {
        const float reach = std::sqrt(3.0F / static_cast<float>(widths[layer] + 1));
        std::uniform_real_distribution<float> uniform(-reach, reach);
        weight = std::generate_n(weight, (widths[layer] + 1) * widths[layer + 1], [&] { return uniform(random); });
    }
    return network;
}

Model fitNetwork(Kind kind, const Model& base, const LabData& data, std::uint32_t seed, const Job& job) {
    constexpr std::size_t shards = 2;
    constexpr std::size_t windowsInShard = 16;
    constexpr int checks = 12;
    const NetworkPlan plan = networkPlanOf(kind);
    const double longer = std::max(static_cast<double>(data.fitting.front().inputs.size()) * period / 2, 1.0);
    const int updates =
        static_cast<int>(std::clamp(plan.updatesPerSecond * data.trainingSeconds, 200.0, plan.mostUpdates) / longer);

    NetworkInTraining network = untrainedNetwork(kind, base, data, seed);
    Model best = network.finished();
    double least = choosingError(best, data);
    ClippedAdam adam(network.weights.size());
    std::mt19937 random(seed);
    std::array<NetworkGradient, shards> gradients;
    std::vector<const Window*> batch(shards * windowsInShard);
    for (int update = 1; update <= updates; ++update) {
        std::ranges::generate(batch, [&] { return &data.fitting[random() % data.fitting.size()]; });
        parallelFor(shards, [&](std::size_t shard) {
            gradients[shard].evaluate(network, std::span(batch).subspan(shard * windowsInShard, windowsInShard),
                                      data.weights);
        });
        const double done = static_cast<double>(update) / updates;
        const double schedule = std::min(done / 0.05, 1.0) * (1.005 + std::cos(std::numbers::pi * done)) / 2;
        adam.update(network.weights, gradients[0].gradient() + gradients[1].gradient(), plan.learningRate * schedule);
        if (update * checks / updates > (update - 1) * checks / updates) {
            Model model = network.finished();
            if (const double error = choosingError(model, data); error < least) {
                least = error;
                best = std::move(model);
            }
            job.report(done, least);
        }
        job.throwIfCancelled();
    }
    return best;
}

} // namespace twintrack::lab
