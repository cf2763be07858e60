#pragma once

#include "app/workbench.h"
#include "engine/simulation/external/fmu_description.h"
#include "widgets/data_table.h"

namespace twintrack {

// In both tables, a name typed in the last row adds an entry, and a cleared name removes one. `variables` are the
// FMU's.

class SimulatorParameterTable : public DataTable {
    Q_OBJECT

public:
    SimulatorParameterTable(Workbench& workbench, const std::vector<FmuVariable>& variables);
    void refresh();

private:
    void takeCell(int row, int column);

    Workbench& workbench_;
    const std::vector<FmuVariable>& variables_;
};

class FmuSignalTable : public DataTable {
    Q_OBJECT

public:
    FmuSignalTable(Workbench& workbench, const std::vector<FmuVariable>& variables);
    void refresh();

private:
    void takeCell(int row, int column);

    Workbench& workbench_;
    const std::vector<FmuVariable>& variables_;
};

} // namespace twintrack
