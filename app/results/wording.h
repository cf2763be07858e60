#pragma once

#include "engine/project/training.h"
#include "widgets/data_table.h"

#include <QCoreApplication>

namespace twintrack {

/// The window's words for the engine's results.
struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString of(Method method);
    static QString of(Section section);
    static QString of(ScoredOn data);
    static QString of(Role role);
    static QString horizon(double window);
    /// Coloured, and explained by its tool tip.
    static TableCell cellOf(Status status);
};

/// A share as a number of per cent, set right.
TableCell percentCell(double share, int decimals = 0);

/// The finite number that the user typed, with a decimal point.
std::optional<double> typedNumber(const QString& text);

/// All that was typed or given, without padding zeros. Empty for no value.
QString enteredText(std::optional<double> value);

} // namespace twintrack
