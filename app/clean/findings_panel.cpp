#include "app/clean/findings_panel.h"

#include "app/logs/log_inspector.h"
#include "app/logs/log_views.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

FindingsPanel::FindingsPanel(Document& document)
    : document_(document), table_(new DataTable), summary_(noteLabel()), restore_(new QPushButton) {
    table_->setObjectName("findings");
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setWideColumn(1);
    table_->installEventFilter(this);
    auto* grid = new QGridLayout(this);
    grid->addWidget(table_, 0, 0, 1, 2);
    grid->addWidget(summary_, 1, 0, 1, 2);
    const QStringList labels{tr("Mask (A)"), tr("Reject (R)"), tr("Mask all of this kind"),
                             tr("Reject all of this kind")};
    for (int index = 0; index < labels.size(); ++index) {
        auto* button = new QPushButton(labels[index]);
        button->setFocusPolicy(Qt::TabFocus); // the keys stay with the table
        connect(button, &QPushButton::clicked, this, [this, index] { decide(index % 2 == 0, index > 1); });
        grid->addWidget(button, 2 + index / 2, index % 2);
        decisions_.append(button);
    }
    grid->addWidget(restore_, 4, 0, 1, 2);
    connect(restore_, &QPushButton::clicked, this, [this] {
        editCurrentLog(document_, tr("Restore rejected findings"), [](LogEntry& entry) { entry.rejected.clear(); });
    });
    connect(table_, &QTableWidget::itemSelectionChanged, this, &FindingsPanel::announceChoice);
    connect(table_, &QTableWidget::cellClicked, this, &FindingsPanel::announceChoice);
    setFocusProxy(table_);
}

void FindingsPanel::showFindings(const LogEntry& entry, std::optional<std::vector<Finding>> findings) {
    constexpr std::size_t mostListed = 500;
    const bool known = findings.has_value();
    const bool sameLog = std::exchange(hash_, entry.cleaned.hash) == entry.cleaned.hash;
    const int row = sameLog && table_->selectionModel()->hasSelection() ? table_->currentRow() : -1;
    findings_ = std::move(findings).value_or(std::vector<Finding>());
    std::vector<DataTable::Row> rows;
    for (const Finding& finding : std::span(findings_).first(std::min(findings_.size(), mostListed)))
        rows.push_back({findingLabel(finding.kind), channelLabel(finding.channel),
                        momentCell(finding.stretch.start, entry.cleaned.log), TableCell(finding.stretch.length(), 2)});
    table_->setRows({tr("Kind"), tr("Channel"), tr("Start [s]"), tr("Length [s]")}, rows);
    {
        const QSignalBlocker quiet(table_);
        table_->setCurrentCell(std::min(row, table_->rowCount() - 1), 0);
    }
    summary_->setText(!known                          ? tr("Looking for faults…")
                      : findings_.empty()             ? tr("Nothing is left to review.")
                      : findings_.size() > mostListed ? tr("The first %1 of %2.").arg(mostListed).arg(findings_.size())
                                                      : tr("Step through them with ↑ and ↓."));
    restore_->setText(tr("Restore %1 rejected").arg(entry.rejected.size()));
    restore_->setVisible(!entry.rejected.empty());
    for (QPushButton* button : decisions_)
        button->setEnabled(table_->currentRow() >= 0 && table_->selectionModel()->hasSelection());
    if (std::exchange(stepOn_, false))
        announceChoice();
}

void FindingsPanel::announceChoice() {
    const bool any = table_->currentRow() >= 0 && table_->selectionModel()->hasSelection();
    for (QPushButton* button : decisions_)
        button->setEnabled(any);
    if (any)
        Q_EMIT chosen(findings_.at(table_->currentRow()));
}

void FindingsPanel::decide(bool accept, bool wholeKind) {
    if (!decisions_.first()->isEnabled() || stepOn_)
        return;
    std::vector<Finding> decided{findings_.at(table_->currentRow())};
    if (wholeKind) {
        const FindingKind kind = decided.front().kind;
        decided = findings_;
        std::erase_if(decided, [kind](const Finding& finding) { return finding.kind != kind; });
    }
    stepOn_ = true;
    const QString what = findingLabel(decided.front().kind, decided.size());
    editCurrentLog(document_, accept ? tr("Mask the %1").arg(what) : tr("Reject the %1").arg(what),
                   [&](LogEntry& entry) {
                       for (const Finding& finding : decided)
                           if (accept)
                               entry.cleaned.masks.push_back(maskFor(finding, entry.cleaned.log));
                           else
                               entry.rejected.push_back(finding);
                   });
}

bool FindingsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool accept = press.key() == Qt::Key_A || press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
    if (press.modifiers().testFlag(Qt::ControlModifier) || !(accept || press.key() == Qt::Key_R))
        return false;
    decide(accept, press.modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

} // namespace twintrack
