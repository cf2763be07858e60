#include "engine/workflow/lab/compare_models.h"

#include "engine/core/english.h"
#include "engine/core/json.h"
#include "engine/estimation/lab/network_fit.h"
#include "engine/estimation/lab/physical_fit.h"
#include "engine/estimation/lab/sparse_fit.h"
#include "engine/sheets/json_fields.h"
#include "engine/workflow/import.h"
#include "engine/workflow/lab/calibrated_entry.h"
#include "engine/workflow/lab/scorer.h"

#include <QCryptographicHash>

#include <chrono>
#include <map>

namespace twintrack::lab {
namespace {

std::string labFingerprintOf(const Project& project) {
    Json all = {project.vehicle, project.settings.seed, labOf(project).settings.horizon};
    for (const LogEntry& entry : project.logs)
        all.push_back({entry.cleaned.hash, entry.mapping, entry.steps, entry.cleaned.masks, entry.cleaned.use,
                       writeEach(entry.cleaned.validationStretches, stretchJson)});
    return QCryptographicHash::hash(QByteArrayView(toText(all)), QCryptographicHash::Sha256).toHex().toStdString();
}

/// The models to train for these, each after those that it builds on, with its usual share of the time.
std::map<Kind, double> planFor(std::span<const Kind> kinds) {
    std::map<Kind, double> shares;
    for (const Kind kind : kinds) {
        shares[kind] = kind == Kind::KMlp ? 8 : isPhysical(kind) ? 1 : 3;
        if (!isPhysical(kind))
            shares[Kind::NewtonEuler] = 1;
        if (kind == Kind::KSindyMlp)
            shares[Kind::KSindy] = 3;
    }
    return shares;
}

class LabTrainer {
public:
    LabTrainer(const Project& project, const LabData& data, std::vector<SparseTerm> library)
        : project_(project), data_(data), library_(std::move(library)) {}

    Entry train(Kind kind, const Job& job) {
        job.report(0);
        const auto began = std::chrono::steady_clock::now();
        Entry entry{kind};
        if (isPhysical(kind))
            trainPhysical(entry, job);
        else if (kind == Kind::KSindy)
            trainSparse(entry, job);
        else
            trainNetwork(entry, job);
        if (entry.model && diverges(*entry.model, data_))
            entry.notes.push_back(
                english("It diverges in long runs on the training logs. Trust it only over the horizon."));
        entry.trainingSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        return entry;
    }

private:
    void trainPhysical(Entry& entry, const Job& job) {
        entry.model = fitPhysical(entry.kind, project_.vehicle, data_, job);
        const ParameterTable table = parametersOf(entry.kind, project_.vehicle, data_.wiring, data_.extremes);
        entry.weights = static_cast<int>(std::ranges::count(table, Freedom::Free, &Parameter::freedom));
        if (entry.kind != Kind::NewtonEuler)
            return;
        // With a smaller creep speed, the slips of a vehicle near rest would be its sensors' noise.
        backbone_ = entry.model->vehicle;
        backbone_.creepSpeed = std::max(backbone_.creepSpeed, table[*findParameter(table, "creep_speed")].prior);
    }

    void trainSparse(Entry& entry, const Job& job) {
        const SparseFit fit = fitSparse(backbone_, library_, data_, job);
        entry.model = sparse_ = fit.model;
        if (!fit.model) {
            entry.notes.push_back(
                english("Rejected: every set of terms from this library diverged when it was rolled out, or was "
                        "empty. Remove high powers, and give each equation a term that damps it."));
            return;
        }
        entry.weights = static_cast<int>(fit.model->terms.size());
        entry.notes.push_back(
            english("A threshold of {:g}, chosen within the training logs, kept {} of {} terms. Of {} sets of "
                    "terms, {} diverged and were rejected.",
                    fit.threshold, entry.weights, library_.size(), fit.candidates, fit.rejected));
    }

    void trainNetwork(Entry& entry, const Job& job) {
        const std::optional<Model> base = entry.kind == Kind::KSindyMlp ? sparse_ : Model{entry.kind, backbone_};
        if (!base) {
            entry.notes.push_back(english("Rejected, because k-sindy was."));
            return;
        }
        const Model& model = entry.model.emplace(fitNetwork(entry.kind, *base, data_, project_.settings.seed, job));
        entry.weights = static_cast<int>(model.terms.size() + model.network.sizeWith(3));
    }

    const Project& project_;
    const LabData& data_;
    std::vector<SparseTerm> library_;
    Vehicle backbone_; ///< Newton-Euler's geometry and actuators, which the learned models share
    std::optional<Model> sparse_;
};

} // namespace

ModelLab labOf(const Project& project) {
    return project.modelLab ? *project.modelLab : ModelLab();
}

Results compareModels(const Project& project, std::span<const Kind> kinds, const Job& job) {
    job.part(0, 0, english("Reading the logs")).report(0);
    const ModelLab before = labOf(project);
    const std::map<Kind, double> plan = planFor(kinds);
    std::vector<SparseTerm> library =
        plan.contains(Kind::KSindy) ? parseLibrary(before.settings.library) : std::vector<SparseTerm>();
    validate(project.vehicle);
    std::vector<CleanedLog> logs;
    for (const LogEntry& entry : project.logs) {
        requireSoundMapping(entry, project.vehicle);
        logs.push_back(entry.cleaned);
    }
    const LabData data = prepareLabData(logs, before.settings.horizon, job);
    const Scorer scorer(data, project.vehicle);
    Results results = scorer.blankResults();
    results.madeFrom = labFingerprintOf(project);

    std::map<Kind, Entry> entries;
    if (before.results && before.results->madeFrom == results.madeFrom)
        for (const Entry& entry : before.results->entries)
            entries[entry.kind] = entry;
    entries[Kind::Hold] = scorer.scored({Kind::Hold, Model()});
    entries.erase(Kind::Calibrated);
    if (!project.runs.empty())
        entries[Kind::Calibrated] = calibratedEntry(*project.runs.back(), data, scorer, job);

    LabTrainer trainer(project, data, std::move(library));
    double total = 0;
    for (const auto& step : plan)
        total += step.second;
    double done = 0;
    for (const auto& [kind, share] : plan) {
        Entry entry =
            trainer.train(kind, job.part(done / total, (done + share) / total, english("Training {}", nameOf(kind))));
        done += share;
        if (std::ranges::contains(kinds, kind))
            entries[kind] = scorer.scored(std::move(entry));
    }
    for (auto& each : entries)
        results.entries.push_back(std::move(each.second));
    return results;
}

void keepResults(Project& project, Results results) {
    project.modelLab = std::make_shared<const ModelLab>(
        ModelLab{labOf(project).settings, std::make_shared<const Results>(std::move(results))});
}

bool isUpToDate(const Results& results, const Project& project) {
    return results.madeFrom == labFingerprintOf(project);
}

} // namespace twintrack::lab
