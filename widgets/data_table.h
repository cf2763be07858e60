#pragma once

#include <QTableWidget>

#include <vector>

namespace twintrack {

struct TableCell {
    QString text;
    QString toolTip; ///< plain text
    QColor colour;   ///< invalid: the usual one
    bool number = false;
    bool bold = false;
    bool editable = false;
    std::optional<bool> checked; ///< shows a box that the user can tick

    TableCell(QString words = {}) : text(std::move(words)) {}
    /// Set right, with this many significant digits.
    TableCell(double value, int digits = 4);

    TableCell& withToolTip(const QString& tip);
    TableCell& inColour(const QColor& wanted);
    TableCell& inBold(bool wanted = true);
    TableCell& asEditable(bool wanted = true);
    TableCell& withCheckBox(bool ticked);
};

/// A table of plain text. Ctrl+C and its menu copy the selected rows, or all, in a form that a spreadsheet takes.
class DataTable : public QTableWidget {
    Q_OBJECT

public:
    using Row = std::vector<TableCell>;

    explicit DataTable(QWidget* parent = nullptr);

    /// Keeps the selection and the scroll position, and emits nothing: cellChanged() always comes from the user.
    void setRows(const QStringList& headings, const std::vector<Row>& rows);
    /// The column that takes the spare width; at first, the last.
    void setWideColumn(int column);
    /// Separated by tabs, under the headings.
    [[nodiscard]] QString toText(bool selectionOnly) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void copy(bool selectionOnly) const;
    void shareWidth();

    int wideColumn_ = -1;
    QList<int> neededWidths_;
};

} // namespace twintrack
