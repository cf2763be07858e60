#include "app/compare/value_table.h"

#include "app/results/parameter_edits.h"
#include "app/results/wording.h"
#include "engine/core/constants.h"
#include "widgets/labels.h"

namespace twintrack {

ValueTable::ValueTable(Workbench& workbench) : workbench_(workbench) {
    setObjectName("valueTable");
    setWideColumn(0);
    setEditTriggers(editTriggers() | SelectedClicked);
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        const QTableWidgetItem& cell = *item(row, column);
        if (cell.flags().testFlag(Qt::ItemIsUserCheckable))
            setParameterFixed(workbench_, shown_.at(row),
                              cell.checkState() == Qt::Checked ? std::optional(true) : std::nullopt);
        else
            typeIntoParameter(workbench_, shown_.at(row), &ParameterEdit::value, cell.text());
        QMetaObject::invokeMethod(this, &ValueTable::refresh, Qt::QueuedConnection); // takes back text that was refused
    });
}

void ValueTable::refresh() {
    const Project& project = workbench_.document().project();
    shown_.clear();
    std::vector<Row> rows;
    for (const SheetParameter& parameter : project.runs.back()->sheet().parameters) {
        if (parameter.derived)
            continue;
        shown_.push_back({.name = parameter.name, .lower = -infinity, .upper = infinity});
        const ParameterEdit edit = editOf(project.settings, parameter.name);
        TableCell tried = TableCell(enteredText(edit.value))
                              .asEditable()
                              .inBold()
                              .withToolTip(tr("Type a value to simulate it at once"));
        tried.number = true;
        rows.push_back({TableCell(toQString(parameter.name))
                            .withToolTip(toQString(fmt::format("{} [{}]\n{}", translated(parameter.label),
                                                               parameter.unit, translated(parameter.definition)))),
                        parameter.value, tried,
                        TableCell()
                            .withCheckBox(edit.fixed.value_or(false))
                            .withToolTip(tr("Hold it at your value in the next training"))});
    }
    setRows({tr("Parameter"), tr("Trained"), tr("Try a value"), tr("Fix")}, rows);
}

} // namespace twintrack
