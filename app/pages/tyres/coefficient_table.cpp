#include "app/pages/tyres/coefficient_table.h"

#include "widgets/colours.h"
#include "widgets/labels.h"

#include <QDoubleSpinBox>
#include <QStyledItemDelegate>

namespace twintrack {

/// Edits the value itself, not its rounded text, and tells of each change at once.
class CoefficientTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CoefficientTable& table) : QStyledItemDelegate(&table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const std::size_t row = table_.rows_.at(index.row());
        const CoefficientInfo& info = coefficientTable.at(row);
        auto* box = new QDoubleSpinBox(parent);
        box->setLocale(QLocale::c());
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        box->setDecimals(6);
        box->setRange(info.has(mf::scale) ? 0 : -1e6, 1e6);
        box->setSingleStep(info.has(mf::scale) ? 0.02 : info.spread / 25);
        const double original = table_.values_.at(index.row());
        box->setValue(original);
        connect(box, &QDoubleSpinBox::valueChanged, &table_,
                [this, row](double value) { Q_EMIT table_.edited(row, value); });
        return box;
    }
    void destroyEditor(QWidget* editor, const QModelIndex& index) const override {
        QStyledItemDelegate::destroyEditor(editor, index);
        Q_EMIT table_.editingEnded();
    }
    void setEditorData(QWidget*, const QModelIndex&) const override {}
    void setModelData(QWidget*, QAbstractItemModel*, const QModelIndex&) const override {}

private:
    CoefficientTable& table_;
};

CoefficientTable::CoefficientTable() {
    setObjectName("coefficients");
    setItemDelegateForColumn(1, new Delegate(*this));
}

void CoefficientTable::display(const LabTyre* tyre) {
    const std::array statuses{tr("given"), tr("identified"), tr("undetermined"), tr("at a bound"), tr("not fitted")};
    const std::array shades{QColor(), colours::good, colours::caution, colours::caution, colours::muted};
    const MagicTyre* magic = tyre != nullptr ? std::get_if<MagicTyre>(&tyre->model) : nullptr;
    std::vector<Row> rows;
    rows_.clear();
    values_.clear();
    for (std::size_t i = 0; magic != nullptr && i < coefficientTable.size(); ++i) {
        const CoefficientInfo& info = coefficientTable[i];
        if (!magic->uses(info))
            continue;
        const CoefficientVerdict& verdict = tyre->verdicts.values[i];
        const auto status = static_cast<std::size_t>(verdict.status);
        rows_.push_back(i);
        values_.push_back(magic->coefficients.values[i]);
        rows.push_back({TableCell(toQString(info.name)).withToolTip(toQString(translated(info.meaning))),
                        TableCell(values_.back(), 5).asEditable().withToolTip(toQString(translated(info.meaning))),
                        TableCell(verdict.standardError.value_or(notANumber), 2),
                        TableCell(statuses.at(status)).inColour(shades.at(status))});
    }
    setRows({tr("Name"), tr("Value"), tr("Std. error"), tr("Status")}, rows);
}

} // namespace twintrack
