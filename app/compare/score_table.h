#pragma once

#include "app/compare/comparison.h"
#include "widgets/data_table.h"

namespace twintrack {

/// Errors of the blue model, of the dashed one, and of holding the start state, in the display units.
class ScoreTable : public DataTable {
    Q_OBJECT

public:
    /// RMSE alone by channel, for one log and horizon; or every column.
    enum class Detail : std::uint8_t { Brief, Full };

    explicit ScoreTable(Detail detail);
    void showScores(ComparedScores scores);

private:
    void draw();

    Detail detail_;
    ComparedScores scores_;
};

} // namespace twintrack
