#include "engine/workflow/calibration/sheet_parameters.h"

#include "engine/core/constants.h"
#include "engine/core/parallel.h"
#include "engine/estimation/uncertainty.h"
#include "engine/simulation/steady_cornering.h"
#include "engine/vehicle/car_parameters.h"
#include "engine/workflow/calibration/assessment.h"

namespace twintrack {
namespace {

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
            return assessByRatio(entry, 0, massDoubt());
        if (index == slot::GearCount && parameter.value > 1)
            entry.status = Status::Identified;
        if (parameter.freedom != Freedom::Free)
            return;
        const auto coordinate = std::find(space_.free().begin(), space_.free().end(), index) - space_.free().begin();
        assessCoordinate(entry, models_, uncertainty_, coordinate, scalesWithMass(index) ? massDoubt() : ScaleDoubt{});
        if (entry.status == Status::Identified && isUnreachedGrip(index))
            entry.status = Status::Weak;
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
                assessByDifference(entry, halfWidth, usualUndersteer);
            else
                assessByRatio(entry, std::min(halfWidth / std::abs(entry.value), 3.0),
                              entry.unit == "N/rad" ? massDoubt() : ScaleDoubt{});
        }
    }

    [[nodiscard]] std::vector<InseparablePair> inseparable() const { return inseparableIn(space_, uncertainty_); }

private:
    /// Forces and inertias are known only as well as the mass is.
    [[nodiscard]] ScaleDoubt massDoubt() const {
        if (fitted_[slot::Mass].freedom != Freedom::Assumed)
            return {};
        return {1.96 * fitted_[slot::Mass].spread, !guess_.massMeasured};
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
