#include "engine/workflow/calibration/sheet_parameters.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"
#include "engine/estimation/uncertainty.h"
#include "engine/simulation/steady_cornering.h"
#include "engine/vehicle/car_parameters.h"

namespace twintrack {
namespace {

/// A value is identified if its interval is within this share of it, or a small part of what was expected beforehand.
constexpr double identifiedShare = 0.15;

SheetParameter entryOf(const Parameter& parameter) {
    return {parameter.name,
            parameter.label,
            parameter.unit,
            parameter.definition,
            parameter.section,
            parameter.value,
            {},
            parameter.freedom == Freedom::Given ? Status::Given : Status::Assumed};
}

int figuresShown(const Wiring& wiring) {
    return wiring.steering ? handlingFigureCount - (wiring.fits(Role::Roll) ? 0 : 1) : 0;
}

class Assessment {
public:
    Assessment(const CarFit& fit, const FirstGuess& guess, const FoldModels& models)
        : guess_(guess), models_(models), space_(models.space()), uncertainty_(models, fit.off),
          fitted_(fit.fittedTable()) {}

    void assess(SheetParameter& entry, int index) const {
        const Parameter& parameter = fitted_[index];
        if (index == slot::Mass && guess_.massMeasured && parameter.freedom == Freedom::Assumed)
            return byRatio(entry, 0, true);
        if (index == slot::GearCount && parameter.value > 1)
            entry.status = Status::Identified;
        if (parameter.freedom != Freedom::Free)
            return;
        const auto coordinate = std::find(space_.free().begin(), space_.free().end(), index) - space_.free().begin();
        const double inSpreads = uncertainty_.halfWidth(Eigen::VectorXd::Unit(space_.size(), coordinate));
        if (parameter.logarithmic)
            byRatio(entry, inSpreads * parameter.spread, scalesWithMass(index));
        else
            byDifference(entry, inSpreads * parameter.spread, parameter.spread, scalesWithMass(index));
        if (!scalesWithMass(index))
            entry.interval95 = {std::max((*entry.interval95)[0], parameter.lower),
                                std::min((*entry.interval95)[1], parameter.upper)};
        if (entry.status == Status::Assumed)
            return;
        // A narrow interval that the prior gave, and not the logs, is no finding.
        if (inSpreads > 1.5 || isUnreachedGrip(index))
            entry.status = Status::Weak;
        if (models_.isAtBound(coordinate))
            entry.status = Status::AtBound;
    }

    /// By the figures' slopes over the coordinates.
    void assessFigures(std::span<SheetParameter> entries, const Simulator& simulator) const {
        constexpr double step = 0.02; // spreads
        const Eigen::VectorXd x = space_.coordinatesOf();
        const Eigen::VectorXd upper = space_.coordinatesOf(&Parameter::upper);
        Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(space_.size(), std::ssize(entries));
        parallelFor(entries.empty() ? 0 : space_.size(), [&](std::size_t column) {
            const auto i = static_cast<Eigen::Index>(column);
            const Section section = space_.parameter(i).section;
            if (section > Section::Suspension)
                return;
            const double change = x[i] + step < upper[i] ? step : -step;
            const auto figures =
                measureHandlingFigures(simulator, space_.valuesAt(x + change * Eigen::VectorXd::Unit(x.size(), i)));
            for (Eigen::Index figure = 0; figure < slopes.cols(); ++figure)
                slopes(i, figure) = (figures[figure] - entries[figure].value) / change;
        });
        constexpr double usualUndersteer = 0.002; // rad per m/s²
        for (Eigen::Index figure = 0; figure < slopes.cols(); ++figure) {
            SheetParameter& entry = entries[figure];
            const double halfWidth = uncertainty_.halfWidth(slopes.col(figure));
            if (entry.name == "understeer_gradient")
                byDifference(entry, halfWidth, usualUndersteer, false);
            else
                byRatio(entry, std::min(halfWidth / std::abs(entry.value), 3.0), entry.unit == "N/rad");
        }
    }

    [[nodiscard]] std::vector<InseparablePair> inseparable() const {
        std::vector<InseparablePair> pairs;
        for (const Uncertainty::Pair& pair : uncertainty_.inseparable())
            pairs.push_back({space_.parameter(pair.first).name, space_.parameter(pair.second).name, pair.correlation});
        return pairs;
    }

private:
    /// Forces and inertias are known only as well as the mass is.
    [[nodiscard]] double massWidth() const {
        return fitted_[slot::Mass].freedom == Freedom::Assumed ? 1.96 * fitted_[slot::Mass].spread : 0;
    }

    [[nodiscard]] Status statusOf(bool narrow, bool ofMass) const {
        if (ofMass && massWidth() > 0 && !guess_.massMeasured)
            return Status::Assumed;
        return narrow ? Status::Identified : Status::Weak;
    }

    void byRatio(SheetParameter& entry, double logHalfWidth, bool ofMass) const {
        const double factor = std::exp(std::hypot(logHalfWidth, ofMass ? massWidth() : 0));
        entry.interval95 = {std::min(entry.value / factor, entry.value * factor),
                            std::max(entry.value / factor, entry.value * factor)};
        entry.status = statusOf(factor < 1 + identifiedShare, ofMass);
    }

    void byDifference(SheetParameter& entry, double halfWidth, double priorSpread, bool ofMass) const {
        halfWidth = std::hypot(halfWidth, ofMass ? massWidth() * entry.value : 0);
        entry.interval95 = {entry.value - halfWidth, entry.value + halfWidth};
        entry.status =
            statusOf(halfWidth < std::max(identifiedShare * std::abs(entry.value), 0.4 * priorSpread), ofMass);
    }

    /// A peak that the logs never came near is the tyre formula's extrapolation.
    [[nodiscard]] bool isUnreachedGrip(int index) const {
        return (index == slot::FrictionFront || index == slot::FrictionRear) &&
               guess_.peakLateralAcceleration < 0.8 * gravity * fitted_[index].value;
    }

    const FirstGuess& guess_;
    const FoldModels& models_;
    const ParameterSpace& space_;
    Uncertainty uncertainty_;
    ParameterTable fitted_;
};

std::vector<TermVerdict> judgeTerms(const CarFit& fit, const FirstGuess& guess, const FoldModels& models,
                                    const Wiring& wiring) {
    TermSet terms = termsOf(fit.table);
    if (!wiring.imposesSpeed())
        terms.insert(Term::Gearbox);
    std::vector<TermVerdict> verdicts;
    for (const Term term : terms) {
        const bool gearbox = term == Term::Gearbox;
        verdicts.push_back({std::string(infoOf(term).name), std::string(infoOf(term).label),
                            gearbox ? fit.table[slot::GearCount].value > 1 : !fit.off.contains(term),
                            fit.forced.contains(term), gearbox ? guess.gearboxWorth : worthOf(term, models, fit.off)});
    }
    return verdicts;
}

} // namespace

std::vector<SheetParameter> listParameters(const ParameterTable& table, const Wiring& wiring,
                                           const Simulator& simulator) {
    const std::vector<double> values = valuesOf(table);
    std::vector<SheetParameter> entries;
    if (figuresShown(wiring) > 0) {
        const ParameterTable figures = handlingFigureTable();
        const auto measured = measureHandlingFigures(simulator, values);
        for (int figure = 0; figure < figuresShown(wiring); ++figure) {
            entries.push_back(entryOf(figures[figure]));
            entries.back().value = measured[figure];
            entries.back().derived = true;
        }
    }
    for (int index = 0; index < std::ssize(table); ++index) {
        const Parameter& parameter = table[index];
        const bool idleCondition = index >= slot::Count && parameter.value == parameter.valueWhenOff;
        if ((isInUse(index, wiring, values) && !idleCondition) || parameter.freedom == Freedom::Given)
            entries.push_back(entryOf(parameter));
    }
    return entries;
}

void assessParameters(Sheet& sheet, const CarFit& fit, const FirstGuess& guess, const FoldModels& models,
                      const Simulator& simulator) {
    const Assessment assessment(fit, guess, models);
    sheet.parameters = listParameters(fit.table, sheet.wiring, simulator);
    assessment.assessFigures(std::span(sheet.parameters).first(figuresShown(sheet.wiring)), simulator);
    for (SheetParameter& entry : sheet.parameters)
        if (const std::optional<int> index = findParameter(fit.table, entry.name))
            assessment.assess(entry, *index);
    sheet.inseparable = assessment.inseparable();
    sheet.terms = judgeTerms(fit, guess, models, sheet.wiring);
}

} // namespace twintrack
