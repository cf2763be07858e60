#include "widgets/data_table.h"

#include "engine/core/spreadsheet_text.h"
#include "widgets/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

#include <numeric>

namespace twintrack {
namespace {

void showCell(QTableWidgetItem& item, const TableCell& cell) {
    item.setText(cell.text);
    item.setToolTip(plainToolTip(cell.toolTip));
    item.setData(Qt::ForegroundRole, cell.colour.isValid() ? QVariant(QBrush(cell.colour)) : QVariant());
    item.setTextAlignment((cell.number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    QFont font;
    font.setBold(cell.bold);
    item.setFont(font);
    item.setData(Qt::CheckStateRole, cell.checked ? QVariant(*cell.checked ? Qt::Checked : Qt::Unchecked) : QVariant());
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemIsEditable, cell.editable);
    flags.setFlag(Qt::ItemIsUserCheckable, cell.checked.has_value());
    item.setFlags(flags);
}

QString clipboardCell(const QTableWidgetItem& item) {
    bool isNumber = false;
    item.text().toDouble(&isNumber);
    if (item.text().isEmpty() && item.data(Qt::CheckStateRole).isValid())
        return item.checkState() == Qt::Checked ? DataTable::tr("yes") : DataTable::tr("no");
    return isNumber ? item.text() : toQString(spreadsheetText(item.text().toStdString()));
}

} // namespace

TableCell::TableCell(double value, int digits) : text(numberText(value, digits)), number(true) {}

TableCell& TableCell::withToolTip(const QString& tip) {
    toolTip = tip;
    return *this;
}

TableCell& TableCell::inColour(const QColor& wanted) {
    colour = wanted;
    return *this;
}

TableCell& TableCell::inBold(bool wanted) {
    bold = wanted;
    return *this;
}

TableCell& TableCell::asEditable(bool wanted) {
    editable = wanted;
    return *this;
}

TableCell& TableCell::withCheckBox(bool ticked) {
    checked = ticked;
    return *this;
}

DataTable::DataTable(QWidget* parent) : QTableWidget(parent) {
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Copy")), &QAction::triggered, this, [this] { copy(true); });
    connect(addAction(tr("Copy the whole table")), &QAction::triggered, this, [this] { copy(false); });
}

void DataTable::setRows(const QStringList& headings, const std::vector<Row>& rows) {
    const QSignalBlocker quiet(this);
    setColumnCount(static_cast<int>(headings.size()));
    setRowCount(static_cast<int>(rows.size()));
    setHorizontalHeaderLabels(headings);
    neededWidths_.clear();
    for (int column = 0; column < columnCount(); ++column) {
        bool numbers = false;
        for (int row = 0; row < rowCount(); ++row) {
            const TableCell cell = column < std::ssize(rows[row]) ? rows[row][column] : TableCell();
            if (item(row, column) == nullptr)
                setItem(row, column, new QTableWidgetItem);
            showCell(*item(row, column), cell);
            numbers = numbers || cell.number;
        }
        horizontalHeaderItem(column)->setTextAlignment((numbers ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        neededWidths_.append(std::max(sizeHintForColumn(column) + 8, horizontalHeader()->sectionSizeHint(column)));
    }
    shareWidth();
}

void DataTable::setWideColumn(int column) {
    wideColumn_ = column;
    shareWidth();
}

void DataTable::shareWidth() {
    constexpr int leastWide = 120;
    const int spare = viewport()->width() - std::accumulate(neededWidths_.begin(), neededWidths_.end(), 0);
    const int wide = wideColumn_ < 0 ? columnCount() - 1 : wideColumn_;
    for (int column = 0; column < neededWidths_.size(); ++column) {
        const int needed = neededWidths_[column];
        setColumnWidth(column, column == wide ? std::max(needed + spare, std::min(needed, leastWide)) : needed);
    }
}

void DataTable::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    shareWidth();
}

QString DataTable::toText(bool selectionOnly) const {
    const bool all = !selectionOnly || !selectionModel()->hasSelection();
    QString text;
    for (int row = -1; row < rowCount(); ++row) {
        if (row >= 0 && (isRowHidden(row) || !(all || selectionModel()->rowIntersectsSelection(row))))
            continue;
        QStringList cells;
        for (int column = 0; column < columnCount(); ++column)
            cells.append(clipboardCell(row < 0 ? *horizontalHeaderItem(column) : *item(row, column)));
        text += cells.join('\t') + '\n';
    }
    return text;
}

void DataTable::copy(bool selectionOnly) const {
    QApplication::clipboard()->setText(toText(selectionOnly));
}

void DataTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy(true);
    else
        QTableWidget::keyPressEvent(event);
}

} // namespace twintrack
