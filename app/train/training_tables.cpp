#include "app/train/training_tables.h"

#include "app/results/parameter_edits.h"
#include "app/results/wording.h"
#include "engine/sheets/method_used.h"
#include "engine/workflow/train.h"
#include "widgets/colours.h"
#include "widgets/labels.h"

namespace twintrack {
namespace {

enum PriorColumn { FixedColumn = 3, ValueColumn, SpreadColumn, LowerColumn, UpperColumn };
enum TermColumn { ForceOnColumn = 3, ForceOffColumn };

/// What the user entered in bold, or else the default in grey.
TableCell enteredCell(std::optional<double> entered, double byDefault) {
    TableCell cell = TableCell(byDefault).asEditable();
    if (!entered)
        return cell.inColour(colours::muted);
    cell.text = enteredText(entered);
    return cell.inBold();
}

} // namespace

PriorTable::PriorTable(Workbench& workbench) : workbench_(workbench) {
    setObjectName("priorTable");
    setWideColumn(0);
    connect(this, &QTableWidget::cellChanged, this, &PriorTable::take);
}

void PriorTable::refresh() {
    const Project& project = workbench_.document().project();
    defaults_ = editableParameters(project);
    std::vector<Row> rows;
    for (const Parameter& parameter : defaults_) {
        const ParameterEdit edit = editOf(project.settings, parameter.name);
        const SheetParameter* fitted =
            project.runs.empty() ? nullptr : project.runs.back()->sheet().find(parameter.name);
        const bool fromLogs = parameter.section == Section::Powertrain || parameter.section == Section::DriveMap;
        TableCell value = enteredCell(edit.value, parameter.prior);
        if (fromLogs && !edit.value && parameter.freedom == Freedom::Free)
            value.text = tr("from logs");
        rows.push_back({TableCell(toQString(translated(parameter.label)))
                            .withToolTip(toQString(parameter.name + '\n' + translated(parameter.definition))),
                        toQString(parameter.unit), fitted != nullptr ? TableCell(fitted->value) : TableCell(),
                        TableCell().withCheckBox(edit.fixed.value_or(parameter.freedom != Freedom::Free)), value,
                        enteredCell(edit.spread, parameter.spread)
                            .withToolTip(parameter.logarithmic
                                             ? tr("One standard deviation of the prior, in the logarithm of the value")
                                             : tr("One standard deviation of the prior, in the parameter's unit")),
                        enteredCell(edit.lower, parameter.lower), enteredCell(edit.upper, parameter.upper)});
    }
    setRows({tr("Parameter"), tr("Unit"), tr("Last run"), tr("Fixed"), tr("Value or prior"), tr("Spread"), tr("Lower"),
             tr("Upper")},
            rows);
}

void PriorTable::take(int row, int column) {
    const Parameter& parameter = defaults_.at(row);
    if (column == FixedColumn) {
        const bool fixed = item(row, column)->checkState() == Qt::Checked;
        setParameterFixed(workbench_, parameter,
                          fixed == (parameter.freedom != Freedom::Free) ? std::nullopt : std::optional(fixed));
    } else {
        constexpr std::array fields{&ParameterEdit::value, &ParameterEdit::spread, &ParameterEdit::lower,
                                    &ParameterEdit::upper};
        typeIntoParameter(workbench_, parameter, fields.at(column - ValueColumn), item(row, column)->text());
    }
    QMetaObject::invokeMethod(this, &PriorTable::refresh, Qt::QueuedConnection); // takes back text that was refused
}

TermTable::TermTable(Document& document) : document_(document) {
    setObjectName("termTable");
    setWideColumn(0);
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        const std::string name(termTable.at(row).name);
        document_.edit(tr("Force a term"), [&](Project& project) {
            project.settings.forcedTerms[name] = column == ForceOnColumn;
            if (item(row, column)->checkState() != Qt::Checked)
                project.settings.forcedTerms.erase(name);
        });
    });
}

void TermTable::refresh() {
    const Project& project = document_.project();
    std::vector<Row> rows;
    for (const TermInfo& term : termTable) {
        const auto forced = project.settings.forcedTerms.find(std::string(term.name));
        const bool isForced = forced != project.settings.forcedTerms.end();
        Row row{toQString(translated(term.label)),
                {},
                {},
                TableCell().withCheckBox(isForced && forced->second),
                TableCell().withCheckBox(isForced && !forced->second)};
        if (!project.runs.empty()) {
            row[1] = TableCell(tr("does not apply")).inColour(colours::muted);
            for (const TermVerdict& verdict : project.runs.back()->sheet().terms) {
                if (verdict.name != term.name)
                    continue;
                const QString state = verdict.on ? tr("on") : tr("off");
                row[1] = TableCell(verdict.forced ? tr("forced %1").arg(state) : state)
                             .inColour(verdict.on ? colours::good : QColor());
                row[2] = percentCell(verdict.worth, 1);
            }
        }
        rows.push_back(std::move(row));
    }
    setRows({tr("Term"), tr("Last run"), tr("Worth [%]"), tr("Force on"), tr("Force off")}, rows);
}

RunTable::RunTable(Document& document) : document_(document) {
    setWideColumn(0);
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        document_.edit(tr("Rename a run"), [&](Project& project) {
            TrainingRun renamed = *project.runs.at(row);
            if (const QString name = item(row, column)->text().trimmed(); !name.isEmpty())
                renamed.name = name.toStdString();
            project.runs[row] = std::make_shared<const TrainingRun>(std::move(renamed));
        });
    });
}

void RunTable::refresh() {
    std::vector<Row> rows;
    for (const auto& run : document_.project().runs) {
        const Sheet& sheet = run->sheet();
        rows.push_back({TableCell(toQString(translated(run->name))).asEditable(), Wording::of(methodUsed(sheet)),
                        toQString(translated(sheet.simulator)), TableCell(sheet.settings.seed, 1),
                        TableCell(run->stages.back().error, 3), Wording::of(run->stages.back().errorOn),
                        TableCell(run->seconds, 2)});
    }
    setRows({tr("Name"), tr("Method"), tr("Simulator"), tr("Seed"), tr("Error over hold"), tr("Data"), tr("Took [s]")},
            rows);
}

} // namespace twintrack
