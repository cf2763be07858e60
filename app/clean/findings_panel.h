#pragma once

#include "app/document.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace twintrack {

class DataTable;

/// The findings that wait for a decision. ↑ and ↓ step through them; A masks one and R rejects it; with Shift, all of
/// its kind.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Document& document);

    /// `findings` is empty while the detectors run.
    void showFindings(const LogEntry& entry, std::optional<std::vector<Finding>> findings);

Q_SIGNALS:
    /// The user has come to this one.
    void chosen(const twintrack::Finding& finding);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void decide(bool accept, bool wholeKind);
    void announceChoice();

    Document& document_;
    std::string hash_; ///< of the log that is shown
    std::vector<Finding> findings_;
    bool stepOn_ = false; ///< a decision was made, so the next finding is to be shown
    DataTable* table_;
    QLabel* summary_;
    QList<QPushButton*> decisions_;
    QPushButton* restore_;
};

} // namespace twintrack
