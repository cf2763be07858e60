#include "app/logs/mapping_model.h"

#include "engine/core/constants.h"
#include "engine/log/units.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {
namespace {

const ColumnMapping* meaningIn(const FileMapping& file, const std::string& column) {
    const auto found = std::find_if(file.columns.begin(), file.columns.end(),
                                    [&](const ColumnMapping& meaning) { return meaning.column == column; });
    return found == file.columns.end() ? nullptr : &*found;
}

QString rangeText(const Column& column) {
    double low = infinity;
    double high = -infinity;
    for (const double value : column.values) { // NaN loses both comparisons
        low = std::min(low, value);
        high = std::max(high, value);
    }
    if (low > high)
        return MappingModel::tr("empty");
    const QString range = low == high ? numberText(low, 3) : numberText(low, 3) + " … " + numberText(high, 3);
    return range + ' ' + toQString(column.unit);
}

QStringList choicesOf(int field, const ColumnMapping* meaning) {
    QStringList choices;
    if (field == MappingModel::RoleField) {
        choices.append(MappingModel::tr("none"));
        for (const RoleInfo& info : roleTable)
            choices.append(toQString(info.name));
    } else if (field == MappingModel::UnitField && meaning) {
        for (const Unit* unit : unitsOf(quantityOf(meaning->role)))
            choices.append(toQString(unit->name));
    }
    return choices;
}

} // namespace

MappingModel::MappingModel(std::vector<Source> sources, Proposal proposal, QObject* parent)
    : QAbstractTableModel(parent), sources_(std::move(sources)), mapping_(std::move(proposal.mapping)),
      doubts_(std::move(proposal.doubts)) {
    for (std::size_t file = 0; file < sources_.size(); ++file)
        for (const Table& table : sources_[file].tables)
            for (const Column& column : table.columns)
                rows_.push_back({file, &column});
    const auto place = [&](const Row& row) {
        const ColumnMapping* meaning = meaningIn(mapping_.files[row.file], row.column->name);
        return meaning ? static_cast<std::size_t>(meaning->role) : roleTable.size();
    };
    std::stable_sort(rows_.begin(), rows_.end(), [&](const Row& a, const Row& b) { return place(a) < place(b); });
}

void MappingModel::setMapping(Mapping mapping) {
    if (mapping == mapping_)
        return;
    std::erase_if(doubts_, [&](const Doubt& doubt) {
        const FileMapping& before = mapping_.files[doubt.file];
        const FileMapping& after = mapping.files[doubt.file];
        if (doubt.about == Doubt::About::Time)
            return before.time != after.time;
        const ColumnMapping* was = meaningIn(before, doubt.column);
        const ColumnMapping* is = meaningIn(after, doubt.column);
        return !was || !is || was->role != is->role || (doubt.about == Doubt::About::Unit && was->unit != is->unit);
    });
    mapping_ = std::move(mapping);
    announce();
}

void MappingModel::dropDoubts() {
    doubts_.clear();
    announce();
}

void MappingModel::announce() {
    if (!rows_.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    Q_EMIT mappingChanged();
}

const ColumnMapping* MappingModel::meaningAt(int row) const {
    return meaningIn(mapping_.files[rows_.at(row).file], columnAt(row).name);
}

int MappingModel::rowOf(std::string_view column) const {
    const auto found =
        std::find_if(rows_.begin(), rows_.end(), [&](const Row& row) { return row.column->name == column; });
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

int MappingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int MappingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Column"), tr("File"),   tr("In the file"), tr("Role"),   tr("Unit"),
                           tr("Scale"),  tr("Offset"), tr("Reverse"),     tr("Gravity")}
            .value(section);
    if (role == Qt::ToolTipRole && section >= Scale)
        return section == Gravity ? tr("The accelerometer tilts with the body, and so reads a part of gravity")
                                  : tr("value in the unit = ± scale × the file's number + offset");
    return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignLeft | Qt::AlignVCenter) : QVariant();
}

Qt::ItemFlags MappingModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    const ColumnMapping* meaning = index.isValid() ? meaningAt(index.row()) : nullptr;
    const int field = index.column();
    flags.setFlag(Qt::ItemIsEditable, field == RoleField || (meaning && field > RoleField && field <= Offset));
    flags.setFlag(Qt::ItemIsUserCheckable,
                  meaning &&
                      (field == Reversed || (field == Gravity && quantityOf(meaning->role) == Quantity::Acceleration)));
    return flags;
}

QString MappingModel::textAt(int row, int field) const {
    const Row& entry = rows_.at(row);
    if (field == Name)
        return toQString(entry.column->name);
    if (field == File)
        return QString::number(entry.file + 1);
    if (field == Values)
        return entry.values.isEmpty() ? entry.values = rangeText(*entry.column) : entry.values;
    const ColumnMapping* meaning = meaningAt(row);
    if (!meaning || field > Offset)
        return field == RoleField ? tr("none") : QString();
    if (field == RoleField)
        return toQString(nameOf(meaning->role));
    if (field == UnitField) {
        const Quantity quantity = quantityOf(meaning->role);
        const Unit* unit = findUnit(quantity, meaning->unit.empty() ? entry.column->unit : meaning->unit);
        return unit ? toQString(unit->name) : quantity == Quantity::Ratio ? "-" : "?";
    }
    return QString::number(field == Scale ? meaning->scale : meaning->offset, 'g', 10);
}

const Doubt* MappingModel::doubtAt(int row, int field) const {
    for (const Doubt& doubt : doubts_)
        if (doubt.file == rows_.at(row).file && doubt.column == columnAt(row).name &&
            field == (doubt.about == Doubt::About::Role ? RoleField : UnitField))
            return &doubt;
    return nullptr;
}

QVariant MappingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const ColumnMapping* meaning = meaningAt(index.row());
    const Doubt* doubt = doubtAt(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textAt(index.row(), index.column());
    case choicesRole:
        return choicesOf(index.column(), meaning);
    case Qt::CheckStateRole:
        if (!flags(index).testFlag(Qt::ItemIsUserCheckable))
            return {};
        return (index.column() == Reversed ? meaning->flipped : meaning->holdsGravity) ? Qt::Checked : Qt::Unchecked;
    case Qt::BackgroundRole:
        return doubt ? QVariant(QColor(0xff, 0xb8, 0x00, 80)) : QVariant();
    case Qt::ForegroundRole:
        return meaning ? QVariant() : QVariant(QApplication::palette().color(QPalette::PlaceholderText));
    case Qt::ToolTipRole:
        if (doubt)
            return plainToolTip(toQString(doubt->message));
        return plainToolTip(meaning && index.column() == RoleField
                                ? toQString(translated(infoOf(meaning->role).meaning))
                                : textAt(index.row(), index.column()));
    default:
        return {};
    }
}

void MappingModel::giveRole(Mapping& mapping, const Row& row, std::optional<Role> role) const {
    const Column& column = *row.column;
    const ColumnMapping* before = meaningIn(mapping.files[row.file], column.name);
    ColumnMapping meaning{column.name, role.value_or(Role::Vx)};
    if (before && quantityOf(before->role) == quantityOf(meaning.role))
        meaning = {column.name,    meaning.role,    before->unit,        before->scale,
                   before->offset, before->flipped, before->holdsGravity};
    else if (!findUnit(quantityOf(meaning.role), column.unit))
        meaning.unit = likelyUnit(column, meaning.role);
    // The role moves here, but stays with the same column of other files, which may be parts of one recording.
    for (std::size_t file = 0; file < mapping.files.size(); ++file)
        std::erase_if(mapping.files[file].columns, [&](const ColumnMapping& other) {
            return other.column == column.name ? file == row.file : other.role == role;
        });
    if (role)
        mapping.files[row.file].columns.push_back(std::move(meaning));
}

bool MappingModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    if (!index.isValid() || !flags(index).testAnyFlags(Qt::ItemIsEditable | Qt::ItemIsUserCheckable))
        return false;
    const Row& row = rows_.at(index.row());
    Mapping mapping = mapping_;
    const std::string text = value.toString().toStdString();
    if (index.column() == RoleField) {
        if (value.toString() != textAt(index.row(), RoleField))
            giveRole(mapping, row, findRole(text));
    } else {
        ColumnMapping& meaning = *mapping.files[row.file].find(meaningAt(index.row())->role);
        if (index.column() == UnitField) {
            const Unit* stated = findUnit(quantityOf(meaning.role), row.column->unit);
            meaning.unit = stated && stated->name == text ? "" : text;
        } else if (index.column() > Offset) {
            (index.column() == Reversed ? meaning.flipped : meaning.holdsGravity) = value.toInt() == Qt::Checked;
        } else {
            bool isNumber = false;
            const double number = value.toString().replace(',', '.').toDouble(&isNumber);
            if (!isNumber || !std::isfinite(number) || (index.column() == Scale && number == 0))
                return false;
            (index.column() == Scale ? meaning.scale : meaning.offset) = number;
        }
    }
    setMapping(std::move(mapping));
    return true;
}

QWidget* ChoiceDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                      const QModelIndex& index) const {
    const QStringList choices = index.data(MappingModel::choicesRole).toStringList();
    if (choices.isEmpty())
        return QStyledItemDelegate::createEditor(parent, option, index);
    auto* box = new QComboBox(parent);
    box->addItems(choices);
    box->setMaxVisibleItems(static_cast<int>(choices.size()));
    auto* self = const_cast<ChoiceDelegate*>(this);
    connect(box, &QComboBox::activated, self, [self, box] {
        Q_EMIT self->commitData(box);
        Q_EMIT self->closeEditor(box);
    });
    QTimer::singleShot(0, box, &QComboBox::showPopup);
    return box;
}

void ChoiceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    if (index.data(MappingModel::choicesRole).toStringList().isEmpty())
        return;
    QStyleOption arrow = option;
    arrow.rect = {option.rect.right() - 13, option.rect.center().y() - 3, 8, 8};
    QApplication::style()->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, painter);
}

} // namespace twintrack
