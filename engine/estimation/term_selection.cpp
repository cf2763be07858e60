#include "engine/estimation/term_selection.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"

namespace twintrack {

TermSet termsOf(const ParameterTable& table) {
    TermSet terms;
    for (const Parameter& parameter : table)
        if (parameter.term && parameter.freedom == Freedom::Free)
            terms.insert(*parameter.term);
    return terms;
}

ParameterTable withTermsOff(ParameterTable table, const TermSet& off) {
    for (Parameter& parameter : table)
        if (parameter.term && off.contains(*parameter.term) && parameter.freedom != Freedom::Given) {
            parameter.value = parameter.valueWhenOff;
            parameter.freedom = Freedom::Assumed;
        }
    return table;
}

FoldModels::Pins pinsFor(const ParameterSpace& space, const TermSet& off) {
    FoldModels::Pins pins;
    const Eigen::VectorXd offsets = space.coordinatesOf(&Parameter::valueWhenOff) - space.coordinatesOf();
    for (Eigen::Index i = 0; i < space.size(); ++i)
        if (const std::optional<Term> term = space.parameter(i).term; term && off.contains(*term))
            pins[i] = offsets[i];
    return pins;
}

TermSet dropUnsupportedTerms(const FoldModels& models, TermSet off, const TermSet& kept) {
    const auto costWithout = [&](const TermSet& terms) {
        return models.crossValidatedCost(pinsFor(models.space(), terms));
    };
    // The cost is a log-likelihood, and a term must earn more than chance gives one parameter.
    constexpr double chance = 1;
    std::vector<Term> candidates;
    std::ranges::copy_if(termsOf(models.space().table()), std::back_inserter(candidates), [&](Term term) {
        return !kept.contains(term) && !off.contains(term) && !infoOf(term).universal;
    });
    for (double cost = costWithout(off); !candidates.empty();) {
        std::vector<double> costs(candidates.size());
        parallelFor(costs.size(), [&](std::size_t i) {
            TermSet trial = off;
            trial.insert(candidates[i]);
            costs[i] = std::fmin(costWithout(trial), infinity); // not NaN
        });
        const auto least = std::ranges::min_element(costs);
        if (!(*least < cost + chance))
            break;
        cost = *least;
        const auto weakest = candidates.begin() + (least - costs.begin());
        off.insert(*weakest);
        candidates.erase(weakest);
    }
    return off;
}

double worthOf(Term term, const FoldModels& models, TermSet off) {
    off.erase(term);
    const double with = models.crossValidatedCost(pinsFor(models.space(), off));
    off.insert(term);
    const double without = models.crossValidatedCost(pinsFor(models.space(), off));
    return with > 0 && without > 0 ? std::sqrt(without / with) - 1 : 0;
}

} // namespace twintrack
