#pragma once

#include "engine/log/log.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace twintrack {

/// A log's channels, to search and to tick. Those with a role come first, in bold.
class ChannelList : public QWidget {
    Q_OBJECT

public:
    explicit ChannelList(QWidget* parent = nullptr);

    /// Keeps the ticks of the channels that this log has too.
    void setLog(const Log& log);
    /// Indices into the log's channels.
    [[nodiscard]] std::vector<std::size_t> ticked() const;
    [[nodiscard]] const QStringList& tickedNames() const { return ticked_; }
    void setTickedNames(const QStringList& names);
    void tick(Role role);

Q_SIGNALS:
    void ticksChanged();

private:
    void showTicks();
    void applySearch();

    QLineEdit* search_;
    QListWidget* list_;
    QStringList ticked_;
};

} // namespace twintrack
