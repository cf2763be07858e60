#pragma once

#include "engine/sheets/sheet.h"
#include "widgets/data_table.h"

namespace twintrack {

/// A sheet's parameters by section, each with its interval, status and definition. The units are the sheet's own.
class SheetTable : public DataTable {
    Q_OBJECT

public:
    /// `other` may be null. Only parameters that have `filter` in their name, label or status are listed.
    void showSheet(const Sheet& sheet, const Sheet* other, const QString& otherName, const QString& filter);
};

} // namespace twintrack
