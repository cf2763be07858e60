#include "engine/sheets/exports/writers.h"
#include "engine/sheets/exports/writing.h"

#include <pugixml.hpp>

namespace twintrack {

std::string sheetSsv(const Sheet& sheet) {
    pugi::xml_document document;
    pugi::xml_node set = document.append_child("ssv:ParameterSet");
    set.append_attribute("xmlns:ssv") = "http://ssp-standard.org/SSP1/SystemStructureParameterValues";
    set.append_attribute("version") = "1.0";
    set.append_attribute("name") = oneLine(sheet.vehicle).c_str();
    set.append_attribute("description") =
        (originOf(sheet) + ". A value applies only to a variable of the same name: map other names with an .ssm file. "
                           "SSP cannot express intervals or a status, so they stand in each description.")
            .c_str();
    set.append_attribute("generationTool") = oneLine("TwinTrack " + sheet.version).c_str();
    pugi::xml_node list = set.append_child("ssv:Parameters");
    for (const SheetParameter& parameter : sheet.parameters) {
        pugi::xml_node entry = list.append_child("ssv:Parameter");
        entry.append_attribute("name") = oneLine(parameter.name).c_str();
        // A unit attribute would have to be spelt as the FMU spells it. Without one, the FMU's own unit applies.
        entry.append_attribute("description") =
            oneLine(fmt::format("{} [{}]: {}", parameter.label, parameter.unit, certaintyOf(parameter))).c_str();
        entry.append_child("ssv:Real").append_attribute("value") = fmt::format("{}", parameter.value).c_str();
    }
    return xmlText(document);
}

} // namespace twintrack
