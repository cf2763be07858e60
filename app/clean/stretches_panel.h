#pragma once

#include "app/workbench.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace twintrack {

class DataTable;

/// The current log's masks, and after them its validation stretches, to edit as numbers.
class StretchesPanel : public QWidget {
    Q_OBJECT

public:
    explicit StretchesPanel(Workbench& workbench);

    void showStretches(const CleanedLog& cleaned);
    /// An index into the masks, or −1 for none.
    void selectMask(int index);

Q_SIGNALS:
    /// By the user. `mask` is −1 for a validation stretch.
    void chosen(twintrack::Stretch stretch, int mask);

private:
    [[nodiscard]] int selectedRow() const;
    void showSelection();
    void editCell(int row, int column);
    void removeSelected();

    Workbench& workbench_;
    CleanedLog cleaned_;
    DataTable* table_;
    QComboBox* channel_;
    QPushButton* remove_;
};

} // namespace twintrack
