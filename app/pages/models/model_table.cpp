#include "app/pages/models/model_table.h"

#include "widgets/colours.h"
#include "widgets/labels.h"

namespace twintrack {

ModelTable::ModelTable() {
    setObjectName("modelTable");
    setSelectionMode(SingleSelection);
    setWideColumn(1);
    connect(this, &QTableWidget::currentCellChanged, this, &ModelTable::choiceChanged);
    connect(this, &QTableWidget::cellChanged, this, [this](int row) {
        if (item(row, 0)->checkState() == Qt::Checked)
            unticked_.erase(static_cast<lab::Kind>(row));
        else
            unticked_.insert(static_cast<lab::Kind>(row));
        Q_EMIT choiceChanged();
    });
}

QColor ModelTable::colourOf(lab::Kind kind) {
    if (kind == lab::Kind::Hold)
        return colours::muted;
    if (kind == lab::Kind::Calibrated)
        return colours::simulated;
    constexpr std::array<std::size_t, lab::trainableKinds.size()> hues{4, 1, 7, 5, 3, 0, 2};
    return colours::series(hues.at(static_cast<std::size_t>(kind) - 1));
}

QString ModelTable::descriptionOf(lab::Kind kind) {
    const std::array words{tr("Keeps the start state"),
                           tr("White box: no slip"),
                           tr("White box: piecewise-linear tyres"),
                           tr("White box: small angles"),
                           tr("Black box on the velocities"),
                           tr("Black box on the kinematic state"),
                           tr("Grey box: sparse terms"),
                           tr("Grey box: sparse terms and a network"),
                           tr("The latest sheet")};
    return words.at(static_cast<std::size_t>(kind));
}

void ModelTable::display(const lab::Results& results) {
    double least = infinity;
    for (const lab::Entry& entry : results.entries)
        least = std::fmin(least, entry.score.nmse);
    std::vector<Row> rows;
    for (std::size_t index = 0; index < Names<lab::Kind>::names.size(); ++index) {
        const auto kind = static_cast<lab::Kind>(index);
        const lab::Entry* entry = results.find(kind);
        if (kind == lab::Kind::Calibrated && entry == nullptr)
            break;
        Row& row = rows.emplace_back(
            Row{TableCell(toQString(nameOf(kind))).withCheckBox(isTicked(kind)).inColour(colourOf(kind)).inBold(),
                descriptionOf(kind)});
        if (entry == nullptr) {
            row.resize(10);
            continue;
        }
        const lab::LabScore& score = entry->score;
        row.insert(row.end(),
                   {TableCell(score.nmse, 3).inBold(score.nmse == least), TableCell(score.nmseBeyondRightAngle, 3),
                    TableCell(score.rmse[0], 3), TableCell(score.rmse[1], 3), TableCell(score.rmse[2], 3),
                    TableCell(entry->weights, 1), TableCell(entry->nanosecondsPerStep, 1),
                    TableCell(std::round(10 * entry->trainingSeconds) / 10, 2)});
    }
    setRows({tr("Model"), tr("Kind"), tr("NMSE"), tr("Beyond 90°"), tr("RMSE vx [m/s]"), tr("vy [m/s]"),
             tr("yaw_rate [rad/s]"), tr("Weights"), tr("Step [ns]"), tr("Training [s]")},
            rows);
    if (currentRow() < 0)
        setCurrentCell(static_cast<int>(lab::Kind::KSindyMlp), 0);
}

QStringList ModelTable::untickedNames() const {
    QStringList names;
    for (const lab::Kind kind : unticked_)
        names << toQString(nameOf(kind));
    return names;
}

void ModelTable::setUnticked(const QStringList& names) {
    unticked_.clear();
    for (std::size_t index = 0; index < Names<lab::Kind>::names.size(); ++index)
        if (names.contains(Names<lab::Kind>::names[index]))
            unticked_.insert(static_cast<lab::Kind>(index));
}

lab::Kind ModelTable::currentKind() const {
    return static_cast<lab::Kind>(std::max(currentRow(), 0));
}

} // namespace twintrack
