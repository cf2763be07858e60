#include "app/clean/stretches_panel.h"

#include "app/logs/log_views.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {
namespace {

constexpr int startColumn = 1;
constexpr int reasonColumn = 3;

Stretch& stretchOfRow(CleanedLog& cleaned, int row) {
    const auto index = static_cast<std::size_t>(row);
    return index < cleaned.masks.size() ? cleaned.masks[index].stretch
                                        : cleaned.validationStretches.at(index - cleaned.masks.size());
}

} // namespace

StretchesPanel::StretchesPanel(Workbench& workbench)
    : workbench_(workbench), table_(new DataTable), channel_(new QComboBox), remove_(new QPushButton(tr("Delete"))) {
    table_->setObjectName("stretches");
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    channel_->setObjectName("maskChannel");
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Covers")));
    row->addWidget(channel_, 1);
    row->addWidget(remove_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_);
    column->addLayout(row);

    connect(table_, &QTableWidget::cellChanged, this, &StretchesPanel::editCell);
    connect(table_, &QTableWidget::itemSelectionChanged, this, [this] {
        showSelection();
        if (const int selected = selectedRow(); selected >= 0)
            Q_EMIT chosen(stretchOfRow(cleaned_, selected), selected < std::ssize(cleaned_.masks) ? selected : -1);
    });
    connect(channel_, &QComboBox::activated, this, [this] {
        editCurrentLog(workbench_.document(), tr("Change a mask's channel"), [this](LogEntry& entry) {
            entry.cleaned.masks.at(selectedRow()).channel = chosenRole(*channel_);
        });
    });
    connect(remove_, &QPushButton::clicked, this, &StretchesPanel::removeSelected);
    connect(new QShortcut(QKeySequence::Delete, table_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, &StretchesPanel::removeSelected);
}

void StretchesPanel::showStretches(const CleanedLog& cleaned) {
    cleaned_ = cleaned;
    std::vector<DataTable::Row> rows;
    const auto add = [&](const TableCell& channel, Stretch stretch, const TableCell& reason) {
        rows.push_back({channel, momentCell(stretch.start, cleaned.log).asEditable(),
                        momentCell(stretch.end, cleaned.log).asEditable(), reason});
    };
    for (const Mask& mask : cleaned.masks)
        add(channelLabel(mask.channel), mask.stretch, TableCell(toQString(translated(mask.reason))).asEditable());
    for (const Stretch& stretch : cleaned.validationStretches)
        add(channelLabel({}), stretch, TableCell(tr("validation")).inColour(colours::good));
    table_->setRows({tr("Channel"), tr("Start [s]"), tr("End [s]"), tr("Reason")}, rows);
    listRoles(*channel_, cleaned.log);
    showSelection();
}

void StretchesPanel::selectMask(int index) {
    const QSignalBlocker quiet(table_);
    table_->setCurrentCell(index, reasonColumn);
    showSelection();
}

int StretchesPanel::selectedRow() const {
    return table_->selectionModel()->hasSelection() ? table_->currentRow() : -1;
}

void StretchesPanel::showSelection() {
    const int row = selectedRow();
    const bool isMask = row >= 0 && row < std::ssize(cleaned_.masks);
    remove_->setEnabled(row >= 0);
    channel_->setEnabled(isMask);
    channel_->setCurrentIndex(isMask ? std::max(0, channel_->findText(channelLabel(cleaned_.masks[row].channel))) : 0);
}

void StretchesPanel::editCell(int row, int column) {
    QString text = table_->item(row, column)->text();
    if (column == reasonColumn)
        return editCurrentLog(workbench_.document(), tr("Change a mask's reason"),
                              [&](LogEntry& entry) { entry.cleaned.masks.at(row).reason = text.toStdString(); });
    bool isNumber = false;
    Stretch stretch = stretchOfRow(cleaned_, row);
    (column == startColumn ? stretch.start : stretch.end) =
        text.replace(',', '.').toDouble(&isNumber) + shownTimeOrigin(cleaned_.log.extent());
    if (!isNumber || !std::isfinite(stretch.length()) || stretch.length() <= 0) {
        workbench_.showNote(tr("Enter seconds, with the start before the end."));
        return showStretches(CleanedLog(cleaned_));
    }
    editCurrentLog(workbench_.document(), tr("Resize a stretch"),
                   [&](LogEntry& entry) { stretchOfRow(entry.cleaned, row) = stretch; });
}

void StretchesPanel::removeSelected() {
    const int row = selectedRow();
    if (row < 0)
        return;
    selectMask(-1);
    editCurrentLog(workbench_.document(), tr("Delete a stretch"), [row](LogEntry& entry) {
        CleanedLog& cleaned = entry.cleaned;
        if (row < std::ssize(cleaned.masks))
            cleaned.masks.erase(cleaned.masks.begin() + row);
        else
            cleaned.validationStretches.erase(cleaned.validationStretches.begin() + row - std::ssize(cleaned.masks));
    });
}

} // namespace twintrack
