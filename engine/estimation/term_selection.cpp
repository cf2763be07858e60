#include "engine/estimation/term_selection.h"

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
    const TermSet candidates = termsOf(models.space().table());
    while (true) {
        const double cost = costWithout(off);
        // The cost is a log-likelihood, and a term must earn more than chance gives one parameter.
        constexpr double chance = 1;
        std::optional<Term> weakest;
        double leastSurplus = 0;
        for (const Term term : candidates) {
            TermSet trial = off;
            if (kept.contains(term) || infoOf(term).universal || !trial.insert(term).second)
                continue;
            const double surplus = costWithout(trial) - cost - chance;
            if (surplus < leastSurplus) {
                leastSurplus = surplus;
                weakest = term;
            }
        }
        if (!weakest)
            return off;
        off.insert(*weakest);
    }
}

double worthOf(Term term, const FoldModels& models, TermSet off) {
    off.erase(term);
    const double with = models.crossValidatedCost(pinsFor(models.space(), off));
    off.insert(term);
    const double without = models.crossValidatedCost(pinsFor(models.space(), off));
    return with > 0 && without > 0 ? std::sqrt(without / with) - 1 : 0;
}

} // namespace twintrack
