#include "app/results/parameter_edits.h"

#include "app/results/wording.h"
#include "widgets/labels.h"

namespace twintrack {
namespace {

void keepEdit(Workbench& workbench, Parameter parameter, const ParameterEdit& edit) {
    workbench.attempt([&] {
        applyEdit(parameter, edit);
        workbench.document().edit(Wording::tr("Edit %1").arg(toQString(parameter.name)), [&](Project& project) {
            project.settings.parameterEdits[parameter.name] = edit;
            if (edit == ParameterEdit())
                project.settings.parameterEdits.erase(parameter.name);
        });
    });
}

} // namespace

ParameterEdit editOf(const CalibrationSettings& settings, const std::string& name) {
    const auto found = settings.parameterEdits.find(name);
    return found == settings.parameterEdits.end() ? ParameterEdit() : found->second;
}

void typeIntoParameter(Workbench& workbench, const Parameter& parameter, std::optional<double> ParameterEdit::* field,
                       const QString& text) {
    ParameterEdit edit = editOf(workbench.document().project().settings, parameter.name);
    edit.*field = typedNumber(text);
    if (edit.*field || text.trimmed().isEmpty())
        keepEdit(workbench, parameter, edit);
    else
        workbench.showError(
            Wording::tr("“%1” is not a number. Write it with a decimal point, such as 1500.5.").arg(text));
}

void setParameterFixed(Workbench& workbench, const Parameter& parameter, std::optional<bool> fixed) {
    ParameterEdit edit = editOf(workbench.document().project().settings, parameter.name);
    edit.fixed = fixed;
    keepEdit(workbench, parameter, edit);
}

} // namespace twintrack
