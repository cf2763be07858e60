#pragma once

#include "app/workbench.h"

namespace twintrack {

/// Sets one field of a parameter's edit from what the user typed, as one undo step; no text takes the field back to its
/// default. Text that is no number, or that leaves `parameter` without a valid range, is refused with a message.
void typeIntoParameter(Workbench& workbench, const Parameter& parameter, std::optional<double> ParameterEdit::* field,
                       const QString& text);

/// Holds the parameter at its value in training, or lets it be fitted. Empty is the default.
void setParameterFixed(Workbench& workbench, const Parameter& parameter, std::optional<bool> fixed);

/// Empty where the user has changed nothing.
ParameterEdit editOf(const CalibrationSettings& settings, const std::string& name);

} // namespace twintrack
