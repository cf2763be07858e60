#pragma once

#include "engine/log/proposal.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>

namespace twintrack {

/// The columns of a drive's files, one a row, with what the mapping makes of each.
class MappingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field { Name, File, Values, RoleField, UnitField, Scale, Offset, Reversed, Gravity, FieldCount };
    /// The data role for the QStringList that a field is chosen from.
    static constexpr int choicesRole = Qt::UserRole;

    MappingModel(std::vector<Source> sources, Proposal proposal, QObject* parent = nullptr);

    [[nodiscard]] const Mapping& mapping() const { return mapping_; }
    /// What is still a guess: the user has not touched it.
    [[nodiscard]] const std::vector<Doubt>& doubts() const { return doubts_; }
    /// Drops the doubts of whatever it changes.
    void setMapping(Mapping mapping);
    void dropDoubts();

    [[nodiscard]] const Column& columnAt(int row) const { return *rows_.at(row).column; }
    /// Null if the row's column has no role.
    [[nodiscard]] const ColumnMapping* meaningAt(int row) const;
    /// −1 if there is none.
    [[nodiscard]] int rowOf(std::string_view column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void mappingChanged();

private:
    struct Row {
        std::size_t file;
        const Column* column;
        mutable QString values; ///< found when the row is first shown
    };

    [[nodiscard]] QString textAt(int row, int field) const;
    [[nodiscard]] const Doubt* doubtAt(int row, int field) const;
    void giveRole(Mapping& mapping, const Row& row, std::optional<Role> role) const;
    void announce();

    std::vector<Source> sources_;
    Mapping mapping_;
    std::vector<Doubt> doubts_;
    std::vector<Row> rows_;
};

/// Edits a field that has choices in a drop-down list, which takes effect at once.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace twintrack
