#include "app/clean/channel_list.h"

#include "app/logs/log_views.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

ChannelList::ChannelList(QWidget* parent) : QWidget(parent), search_(new QLineEdit), list_(new QListWidget) {
    search_->setObjectName("channelSearch");
    search_->setPlaceholderText(tr("Search channels"));
    search_->setClearButtonEnabled(true);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(search_);
    column->addWidget(list_);

    connect(search_, &QLineEdit::textChanged, this, &ChannelList::applySearch);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        for (int row = 0; row < list_->count(); ++row)
            if (!list_->isRowHidden(row))
                return list_->item(row)->setCheckState(Qt::Checked);
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QStringList names = ticked_;
        names.removeAll(item->text());
        setTickedNames(item->checkState() == Qt::Checked ? names << item->text() : names);
    });
    auto* find = new QShortcut(QKeySequence::Find, this);
    connect(find, &QShortcut::activated, search_, qOverload<>(&QWidget::setFocus));
}

void ChannelList::setLog(const Log& log) {
    const QSignalBlocker quiet(list_);
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    QFont bold = font();
    bold.setBold(true);
    bool anyTicked = false;
    for (const bool withRole : {true, false})
        for (std::size_t index = 0; index < log.channels.size(); ++index) {
            const Channel& channel = log.channels[index];
            if (channel.role.has_value() != withRole)
                continue;
            auto* item = new QListWidgetItem(toQString(channel.name), list_);
            item->setData(Qt::UserRole, static_cast<qulonglong>(index));
            item->setToolTip(
                plainToolTip(withRole ? toQString(translated(infoOf(*channel.role).meaning)) : item->text()));
            item->setFont(withRole ? bold : font());
            anyTicked = anyTicked || ticked_.contains(item->text());
        }
    if (!anyTicked)
        ticked_ = leadingChannels(log);
    showTicks();
    applySearch();
    list_->verticalScrollBar()->setValue(scrolled);
}

std::vector<std::size_t> ChannelList::ticked() const {
    std::vector<std::size_t> indices;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->checkState() == Qt::Checked)
            indices.push_back(list_->item(row)->data(Qt::UserRole).toULongLong());
    return indices;
}

void ChannelList::setTickedNames(const QStringList& names) {
    ticked_ = names;
    showTicks();
    Q_EMIT ticksChanged();
}

void ChannelList::tick(Role role) {
    if (const QString name = toQString(nameOf(role)); !ticked_.contains(name))
        setTickedNames(QStringList(ticked_) << name);
}

void ChannelList::showTicks() {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->count(); ++row)
        list_->item(row)->setCheckState(ticked_.contains(list_->item(row)->text()) ? Qt::Checked : Qt::Unchecked);
}

void ChannelList::applySearch() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    for (int row = 0; row < list_->count(); ++row)
        list_->setRowHidden(row, !std::all_of(words.begin(), words.end(), [&](const QString& word) {
                                return list_->item(row)->text().contains(word, Qt::CaseInsensitive);
                            }));
}

} // namespace twintrack
