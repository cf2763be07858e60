#include "app/compare/score_table.h"

#include "app/results/wording.h"
#include "engine/core/constants.h"
#include "widgets/colours.h"
#include "widgets/display_units.h"
#include "widgets/labels.h"

namespace twintrack {

ScoreTable::ScoreTable(Detail detail) : detail_(detail) {
    setWideColumn(0);
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, &ScoreTable::draw);
}

void ScoreTable::showScores(ComparedScores scores) {
    scores_ = std::move(scores);
    std::stable_partition(scores_.first.begin(), scores_.first.end(),
                          [](const Score& score) { return score.data != ScoredOn::Training; });
    draw();
}

void ScoreTable::draw() {
    const bool full = detail_ == Detail::Full;
    QStringList headings =
        full ? QStringList{tr("Log"), tr("Data"), tr("Horizon"), tr("Channel")} : QStringList{tr("RMSE")};
    const auto addHeading = [&](const QString& model) {
        headings += full ? QStringList{tr("%1 RMSE").arg(model), tr("%1 max").arg(model)} : QStringList{model};
    };
    addHeading(tr("Blue"));
    if (!scores_.second.empty())
        addHeading(tr("Dashed"));
    addHeading(tr("Hold"));

    std::vector<Row> rows;
    for (const Score& score : scores_.first) {
        const DisplayUnit unit = DisplayUnits::instance().of(score.channel);
        Row row = full ? Row{toQString(score.log), Wording::of(score.data), Wording::horizon(score.window)} : Row();
        row.emplace_back(unit.after(Wording::of(score.channel)));
        const auto addError = [&](ErrorSize error, const QColor& colour, bool bold) {
            row.push_back(TableCell(error.rmse * unit.factor, 3).inColour(colour).inBold(bold));
            if (full)
                row.push_back(TableCell(error.maximum * unit.factor, 3).inColour(colour));
        };
        addError(score.model, score.model.rmse < score.hold.rmse ? colours::simulated : colours::caution, true);
        if (!scores_.second.empty()) {
            const Score* other = findLike(score, scores_.second);
            addError(other != nullptr ? other->model : ErrorSize{notANumber, notANumber}, {}, false);
        }
        addError(score.hold, colours::muted, false);
        rows.push_back(std::move(row));
    }
    setRows(headings, rows);
}

} // namespace twintrack
