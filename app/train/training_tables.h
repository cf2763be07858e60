#pragma once

#include "app/workbench.h"
#include "widgets/data_table.h"

namespace twintrack {

// The tables of the Train page. Each shows the project in refresh(), and edits it as the user types or ticks.

/// Each parameter's value, bounds and prior, and whether it is fixed.
class PriorTable : public DataTable {
    Q_OBJECT

public:
    explicit PriorTable(Workbench& workbench);
    void refresh();

private:
    void take(int row, int column);

    Workbench& workbench_;
    ParameterTable defaults_;
};

/// The optional parts of the model, what each was worth, and the user's say over them.
class TermTable : public DataTable {
    Q_OBJECT

public:
    explicit TermTable(Document& document);
    void refresh();

private:
    Document& document_;
};

/// Every run that the project keeps.
class RunTable : public DataTable {
    Q_OBJECT

public:
    explicit RunTable(Document& document);
    void refresh();

private:
    Document& document_;
};

} // namespace twintrack
