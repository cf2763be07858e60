#pragma once

#include "app/document.h"
#include "widgets/data_table.h"

namespace twintrack {

/// Every sweep of the project's rig data, with a box that keeps it in the fits.
class SweepTable : public DataTable {
    Q_OBJECT

public:
    explicit SweepTable(Document& document);
    void refresh();

private:
    void toggle(int row);

    Document& document_;
};

} // namespace twintrack
