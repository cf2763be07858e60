#pragma once

#include "engine/project/tyre_lab.h"
#include "widgets/data_table.h"

namespace twintrack {

/// A Magic Formula's coefficients, and how well each is known. Values can be typed, or stepped with the arrow keys and
/// the wheel while their cell is open.
class CoefficientTable : public DataTable {
    Q_OBJECT

public:
    CoefficientTable();

    /// Empty for null or a network.
    void display(const LabTyre* tyre);

Q_SIGNALS:
    /// `row` is of the coefficient table. Comes at every step and keystroke.
    void edited(std::size_t row, double value);
    void editingEnded();

private:
    class Delegate;

    std::vector<std::size_t> rows_;
    std::vector<double> values_;
};

} // namespace twintrack
