#include "engine/workflow/advice.h"

#include "engine/core/statistics.h"
#include "engine/estimation/guide.h"
#include "engine/simulation/car_simulators.h"
#include "engine/simulation/lab/planar_simulator.h"
#include "engine/simulation/manoeuvres.h"
#include "engine/workflow/sheet_car.h"

namespace twintrack {
namespace {

/// The sheet's estimated parameters, free, with what is known of them now as their prior.
ParameterSpace presentKnowledge(const Sheet& sheet) {
    ParameterTable table = carOf(sheet).table;
    for (Parameter& parameter : table) {
        const SheetParameter* entry = sheet.find(parameter.name);
        const auto ends = entry != nullptr && entry->status != Status::Assumed ? entry->interval95 : std::nullopt;
        parameter.freedom = ends && (*ends)[1] > (*ends)[0] ? Freedom::Free : Freedom::Assumed;
        parameter.lower = parameter.upper = parameter.prior = parameter.value;
        parameter.kinship.reset();
        if (parameter.freedom == Freedom::Free)
            parameter.spread =
                (parameter.logarithmic ? std::log((*ends)[1] / (*ends)[0]) : (*ends)[1] - (*ends)[0]) / (2 * 1.96);
    }
    return ParameterSpace(table);
}

/// JᵀJ of one drive, with each second of a channel as one measurement of the size of its errors in training.
Eigen::MatrixXd informationIn(const Manoeuvre& manoeuvre, const ParameterSpace& space, const Sheet& sheet,
                              const Job& job) {
    const CleanedLog log = driveManoeuvre(singleTrackSimulator(), valuesOf(space.table()), manoeuvre, job);
    Wiring wiring = sheet.wiring;
    wiring.brake = wiring.brake ? std::optional(Role::Brake) : std::nullopt;
    const WindowSet windows = cutWindows({&log, 1}, wiring);
    const Eigen::VectorXd x = Eigen::VectorXd::Zero(space.size());

    Eigen::VectorXd weights(wiring.outputs.size());
    for (Eigen::Index channel = 0; channel < weights.size(); ++channel) {
        std::vector<double> errors;
        for (const Score& score : sheet.scores)
            if (score.channel == wiring.outputs[channel] && score.window > 0)
                errors.push_back(score.model.rmse);
        weights[channel] = rootMeanSquare(errors) > 0 ? std::sqrt(residualPeriod) / rootMeanSquare(errors) : 0;
    }
    NormalEquations information(space.size());
    for (const Eigen::MatrixXf& jacobian : lineariseSingleTrack(space, {&x, 1}, windows, {}, job).jacobians) {
        Eigen::MatrixXd weighted = jacobian.cast<double>();
        const Eigen::Index times = weighted.rows() / weights.size();
        for (Eigen::Index channel = 0; channel < weights.size(); ++channel)
            weighted.middleRows(channel * times, times) *= weights[channel];
        if (weighted.allFinite())
            information += NormalEquations(weighted, Eigen::VectorXd::Zero(weighted.rows()));
    }
    return information.hessian;
}

} // namespace

std::vector<Advice> adviseManoeuvres(const Sheet& sheet, const Job& job) {
    if (lab::planarKindNamed(sheet.simulator))
        return {}; // the standard manoeuvres are a car's
    const ParameterSpace space = presentKnowledge(sheet);
    std::vector<Advice> best(space.size());
    for (const Manoeuvre& manoeuvre : best.empty() ? std::vector<Manoeuvre>() : standardManoeuvres(1)) {
        Eigen::MatrixXd precision = informationIn(manoeuvre, space, sheet, job);
        precision.diagonal().array() += 1;
        const Eigen::VectorXd variances = inverseOf(precision).diagonal();
        for (Eigen::Index i = 0; i < space.size(); ++i) {
            const Parameter& parameter = space.parameter(i);
            const double narrowing = 1 / std::sqrt(variances[i]);
            if (narrowing > best[i].narrowing && parameter.section != Section::DriveMap &&
                sheet.find(parameter.name)->status != Status::Identified)
                best[i] = {parameter.label, manoeuvre.name, manoeuvre.instruction, narrowing};
        }
    }
    std::erase_if(best, [](const Advice& advice) { return advice.narrowing < 1.25; });
    std::stable_sort(best.begin(), best.end(),
                     [](const Advice& a, const Advice& b) { return a.narrowing > b.narrowing; });
    return best;
}

} // namespace twintrack
