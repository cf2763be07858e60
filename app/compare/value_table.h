#pragma once

#include "app/workbench.h"
#include "widgets/data_table.h"

namespace twintrack {

/// The values of the last run, with a column in which to try others.
class ValueTable : public DataTable {
    Q_OBJECT

public:
    explicit ValueTable(Workbench& workbench);
    /// The project must have a run.
    void refresh();

private:
    Workbench& workbench_;
    ParameterTable shown_;
};

} // namespace twintrack
