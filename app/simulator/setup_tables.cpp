#include "app/simulator/setup_tables.h"

#include "app/results/wording.h"
#include "app/simulator/edit_setup.h"
#include "engine/workflow/external.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {
namespace {

/// Edits a cell as text, with choices to pick from or complete.
class CompletingDelegate : public QStyledItemDelegate {
public:
    CompletingDelegate(QObject* parent, std::function<QStringList()> choices)
        : QStyledItemDelegate(parent), choices_(std::move(choices)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        box->addItems(choices_());
        box->completer()->setCompletionMode(QCompleter::PopupCompletion);
        box->completer()->setFilterMode(Qt::MatchContains);
        return box;
    }

private:
    std::function<QStringList()> choices_;
};

template <class Names>
QStringList listOf(const Names& names) {
    QStringList list;
    for (const auto& name : names)
        list += toQString(name);
    return list;
}

QStringList variableNames(const std::vector<FmuVariable>& variables, bool settableOnly) {
    QStringList names;
    for (const FmuVariable& variable : variables)
        if (!settableOnly || variable.use == FmuVariable::Use::Parameter)
            names += toQString(variable.name);
    return names;
}

TableCell typedCell(std::string_view text) {
    return TableCell(toQString(text)).asEditable();
}

TableCell typedCell(double value) {
    TableCell cell = TableCell(value).asEditable();
    cell.text = enteredText(value);
    return cell;
}

/// Adds, replaces or removes the entry of this row.
template <class Entry>
void takeName(std::vector<Entry>& entries, int row, std::string Entry::* name, const Entry& typed) {
    if (std::ranges::contains(entries, typed.*name, name))
        throw InputError("\"{}\" is in the table already.", typed.*name);
    if (row == std::ssize(entries))
        entries.push_back(typed);
    entries[row].*name = typed.*name;
    if ((typed.*name).empty())
        entries.erase(entries.begin() + row);
}

} // namespace

SimulatorParameterTable::SimulatorParameterTable(Workbench& workbench, const std::vector<FmuVariable>& variables)
    : workbench_(workbench), variables_(variables) {
    setObjectName("simulatorParameters");
    setWideColumn(0);
    setItemDelegateForColumn(0, new CompletingDelegate(this, [this] { return variableNames(variables_, true); }));
    setItemDelegateForColumn(4, new CompletingDelegate(this, [] { return listOf(likenessChoices()); }));
    connect(this, &QTableWidget::cellChanged, this, &SimulatorParameterTable::takeCell);
}

void SimulatorParameterTable::refresh() {
    std::vector<Row> rows;
    for (const SimulatorParameter& parameter : workbench_.document().project().simulator->parameters)
        rows.push_back({typedCell(parameter.name), typedCell(parameter.start), typedCell(parameter.min),
                        typedCell(parameter.max), typedCell(parameter.like), typedCell(parameter.unit)});
    rows.push_back({typedCell("")});
    setRows({tr("Parameter"), tr("Start"), tr("Min"), tr("Max"), tr("Acts like"), tr("Unit")}, rows);
}

void SimulatorParameterTable::takeCell(int row, int column) {
    const QString text = item(row, column)->text().trimmed();
    const bool taken = workbench_.attempt([&] {
        editSetup(workbench_.document(), [&](SimulatorSetup& setup) {
            if (column == 0)
                return takeName(setup.parameters, row, &SimulatorParameter::name,
                                proposeParameter(text.toStdString(), variables_));
            SimulatorParameter& parameter = setup.parameters.at(row);
            if (column >= 4) {
                (column == 4 ? parameter.like : parameter.unit) = text.toStdString();
                parametersOf(setup); // refuses an unknown likeness
            } else if (const std::optional<double> number = typedNumber(text)) {
                (column == 1 ? parameter.start : column == 2 ? parameter.min : parameter.max) = *number;
            } else {
                throw InputError("\"{}\" is not a number.", text.toStdString());
            }
        });
    });
    if (!taken)
        QMetaObject::invokeMethod(this, &SimulatorParameterTable::refresh, Qt::QueuedConnection);
}

FmuSignalTable::FmuSignalTable(Workbench& workbench, const std::vector<FmuVariable>& variables)
    : workbench_(workbench), variables_(variables) {
    setObjectName("fmuSignals");
    setWideColumn(0);
    setItemDelegateForColumn(0, new CompletingDelegate(this, [this] { return variableNames(variables_, false); }));
    setItemDelegateForColumn(1, new CompletingDelegate(this, [] { return listOf(Names<Role>::names); }));
    connect(this, &QTableWidget::cellChanged, this, &FmuSignalTable::takeCell);
}

void FmuSignalTable::refresh() {
    const std::array uses{tr("start value"), tr("input"), tr("output")};
    std::vector<Row> rows;
    for (const FmuSignal& signal : workbench_.document().project().simulator->variables) {
        const auto found = std::ranges::find(variables_, signal.variable, &FmuVariable::name);
        const bool known = found != variables_.end();
        rows.push_back({typedCell(signal.variable), typedCell(nameOf(signal.role)),
                        typedCell(signal.unit.empty() && known ? found->unit : signal.unit),
                        TableCell().withCheckBox(signal.flipped),
                        known ? uses.at(static_cast<std::size_t>(found->use)) : tr("not in the FMU")});
    }
    rows.push_back({typedCell("")});
    setRows({tr("Variable"), tr("Role"), tr("Unit"), tr("Flipped"), tr("Used as")}, rows);
}

void FmuSignalTable::takeCell(int row, int column) {
    const std::string text = item(row, column)->text().trimmed().toStdString();
    const bool taken = workbench_.attempt([&] {
        editSetup(workbench_.document(), [&](SimulatorSetup& setup) {
            if (column == 0)
                takeName(setup.variables, row, &FmuSignal::variable, {text});
            else if (column == 1)
                setup.variables.at(row).role = fromName<Role>(text);
            else if (column == 2)
                setup.variables.at(row).unit = text;
            else
                setup.variables.at(row).flipped = item(row, column)->checkState() == Qt::Checked;
        });
    });
    if (!taken)
        QMetaObject::invokeMethod(this, &FmuSignalTable::refresh, Qt::QueuedConnection);
}

} // namespace twintrack
