#include "app/logs/time_editor.h"

#include "engine/log/proposal.h"
#include "engine/log/units.h"
#include "widgets/labels.h"
#include "widgets/number_box.h"

#include <QtWidgets>

namespace twintrack {
namespace {

constexpr int ownTimeItem = 0;
constexpr int fixedRateItem = 1;

} // namespace

TimeEditor::TimeEditor(Source source)
    : source_(std::move(source)), column_(new QComboBox), unit_(new QComboBox),
      rate_(numberBox(0.001, 1e6, 3, tr(" Hz"))), shift_(numberBox(-1e10, 1e10, 3, tr(" s"))) {
    const bool marked = std::any_of(source_.tables.begin(), source_.tables.end(),
                                    [](const Table& table) { return table.timeColumn.has_value(); });
    column_->setObjectName("timeColumn");
    column_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    column_->setMinimumContentsLength(18);
    column_->addItems({marked ? tr("as the file marks it") : tr("choose…"), tr("a fixed rate")});
    for (const Table& table : source_.tables)
        for (const Column& column : table.columns)
            column_->addItem(toQString(column.name));
    for (const Unit* unit : unitsOf(Quantity::Time))
        unit_->addItem(toQString(unit->name));
    rate_->setObjectName("fixedRate");
    rate_->setValue(100);
    shift_->setToolTip(tr("Added to this file's time, to bring it onto the clock of the others"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{column_, unit_, rate_, plainLabel(tr("shifted by")), shift_})
        row->addWidget(widget);
    row->addStretch();

    connect(column_, &QComboBox::activated, this, [this] {
        showUnit({});
        Q_EMIT edited();
    });
    connect(unit_, &QComboBox::activated, this, &TimeEditor::edited);
    connect(rate_, &QDoubleSpinBox::valueChanged, this, &TimeEditor::edited);
    connect(shift_, &QDoubleSpinBox::valueChanged, this, &TimeEditor::edited);
}

const Column* TimeEditor::chosenColumn() const {
    return column_->currentIndex() > fixedRateItem ? findColumn(source_, column_->currentText().toStdString())
                                                   : nullptr;
}

void TimeEditor::showUnit(const std::string& chosen) {
    const Column* column = chosenColumn();
    unit_->setVisible(column != nullptr);
    rate_->setVisible(column_->currentIndex() == fixedRateItem);
    if (!column)
        return;
    const Unit* unit = findUnit(Quantity::Time, chosen.empty() ? column->unit : chosen);
    unit_->setCurrentText(toQString(unit ? std::string(unit->name) : likelyTimeUnit(*column)));
}

TimeMapping TimeEditor::time() const {
    TimeMapping time{.rate = column_->currentIndex() == fixedRateItem ? rate_->value() : 0, .shift = shift_->value()};
    if (const Column* column = chosenColumn()) {
        time.column = column->name;
        const std::string unit = unit_->currentText().toStdString();
        if (findUnit(Quantity::Time, column->unit) != findUnit(Quantity::Time, unit))
            time.unit = unit;
    }
    return time;
}

void TimeEditor::setTime(const TimeMapping& time) {
    const QSignalBlocker quiet(this);
    column_->setCurrentIndex(!time.column.empty() ? column_->findText(toQString(time.column))
                             : time.rate > 0      ? fixedRateItem
                                                  : ownTimeItem);
    if (time.rate > 0)
        rate_->setValue(time.rate);
    shift_->setValue(time.shift);
    showUnit(time.unit);
}

} // namespace twintrack
