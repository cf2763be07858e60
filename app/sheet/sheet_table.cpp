#include "app/sheet/sheet_table.h"

#include "app/results/wording.h"
#include "engine/core/constants.h"
#include "widgets/colours.h"
#include "widgets/labels.h"

namespace twintrack {
namespace {

constexpr std::array sectionOrder{Section::Handling,   Section::Body,    Section::Tyres,      Section::Steering,
                                  Section::Suspension, Section::Brakes,  Section::Powertrain, Section::Sensors,
                                  Section::Conditions, Section::DriveMap};
static_assert(sectionOrder.size() == Names<Section>::names.size());

/// Only what is known stands out as a result.
TableCell valueCell(const SheetParameter& parameter) {
    const bool known = parameter.status == Status::Identified || parameter.status == Status::Given;
    return TableCell(parameter.value)
        .inBold(parameter.status == Status::Identified)
        .inColour(known ? QColor() : colours::muted);
}

DataTable::Row sheetRow(const SheetParameter& parameter, const Sheet* other) {
    TableCell interval;
    if (parameter.interval95)
        interval.text = SheetTable::tr("%1 to %2")
                            .arg(numberText(parameter.interval95->at(0)), numberText(parameter.interval95->at(1)));
    DataTable::Row row{TableCell(toQString(translated(parameter.label)))
                           .withToolTip(toQString(parameter.name + '\n' + translated(parameter.definition))),
                       valueCell(parameter), toQString(parameter.unit), interval, Wording::cellOf(parameter.status)};
    if (other != nullptr) {
        const SheetParameter* same = other->find(parameter.name);
        row.push_back(same != nullptr ? valueCell(*same) : TableCell(notANumber));
        row.push_back(percentCell(
            same != nullptr && same->value != 0 ? (parameter.value - same->value) / std::abs(same->value) : notANumber,
            1));
    }
    row.push_back(TableCell(toQString(translated(parameter.definition)))
                      .withToolTip(toQString(translated(parameter.definition))));
    return row;
}

} // namespace

void SheetTable::showSheet(const Sheet& sheet, const Sheet* other, const QString& otherName, const QString& filter) {
    std::vector<Row> rows;
    for (const Section section : sectionOrder) {
        const std::size_t start = rows.size();
        for (const SheetParameter& parameter : sheet.parameters) {
            const QString words = toQString(parameter.name + ' ' + translated(parameter.label) + ' ') +
                                  Wording::cellOf(parameter.status).text;
            if (parameter.section != section || !words.contains(filter, Qt::CaseInsensitive))
                continue;
            if (rows.size() == start)
                rows.push_back({TableCell(Wording::of(section)).inBold().inColour(colours::simulated)});
            rows.push_back(sheetRow(parameter, other));
        }
    }
    QStringList headings{tr("Parameter"), tr("Value"), tr("Unit"), tr("95% interval"), tr("Status")};
    if (other != nullptr)
        headings << otherName << tr("Change [%]");
    setRows(headings << tr("Definition"), rows);
}

} // namespace twintrack
