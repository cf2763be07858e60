#include "engine/learning/networks.h"
#include "engine/learning/phases.h"
#include "engine/learning/virtual_data.h"

namespace twintrack {
namespace {

/// Every moment of the windows as a row of b and x.
torch::Tensor momentsOf(const WindowSet& windows, const VirtualVehicle& vehicle) {
    const Features features = featuresOf(windows, valuesOf(parametersOf(vehicle)));
    return torch::cat({features.body, features.controls}, 2)
        .flatten(0, 1)
        .index_select(0, features.present.flatten().nonzero().flatten());
}

torch::Tensor rebuildingError(const SuspensionNetworks& networks, const torch::Tensor& moments,
                              const torch::Tensor& known) {
    const torch::Tensor body = moments.narrow(1, 0, 2);
    const torch::Tensor controls = moments.narrow(1, 2, 3);
    return ((networks.bodyState(networks.chassisState(body, known, controls), controls) - body).square() * known)
               .sum() /
           known.sum();
}

} // namespace

Pretraining pretrain(std::uint32_t seed, const Job& job) {
    std::vector<Manoeuvre> manoeuvres = standardManoeuvres(seed);
    manoeuvres.push_back(splitFrictionBraking());
    std::vector<torch::Tensor> logged;
    std::vector<torch::Tensor> unseen;
    for (const VirtualVehicle& vehicle : virtualVehicles()) {
        job.report(0.5 * static_cast<double>(logged.size()) / static_cast<double>(virtualVehicles().size()));
        logged.push_back(momentsOf(virtualWindows(vehicle, manoeuvres, job), vehicle));
        unseen.push_back(momentsOf(heldOutVirtualWindows(vehicle, seed, job), vehicle));
    }
    const torch::Tensor moments = torch::cat(logged);

    Random random(seed);
    Weights weights(random);
    const SuspensionNetworks networks(weights);
    constexpr std::int64_t batchSize = 256;
    // Real logs often lack roll or pitch, so a part of each batch does too.
    const torch::Tensor known = torch::ones({batchSize, 2});
    known.narrow(0, 0, batchSize / 4).select(1, 0).zero_();
    known.narrow(0, batchSize / 8, batchSize / 4).select(1, 1).zero_();
    train(
        weights, 400, 1e-2,
        [&] {
            std::vector<std::int64_t> rows(batchSize);
            for (std::int64_t& row : rows)
                row = static_cast<std::int64_t>(random() % moments.size(0));
            const torch::Tensor loss = rebuildingError(networks, moments.index_select(0, torch::tensor(rows)), known);
            return StepLoss{loss, loss.item<double>()};
        },
        job.part(0.5, 1));

    const torch::Tensor heldOut = torch::cat(unseen);
    const torch::Tensor body = heldOut.narrow(1, 0, 2);
    return {weights.toArrays(),
            (rebuildingError(networks, heldOut, torch::ones_like(body)) / body.square().mean()).sqrt().item<double>()};
}

} // namespace twintrack
