#pragma once

#include "engine/formats/text/cell.h"
#include "engine/formats/text/heading.h"
#include "engine/formats/text/scanner.h"
#include "engine/formats/text/text.h"

namespace twintrack {

/// Where a text's rows of data lie, and how to read them.
struct Layout {
    Dialect dialect;
    std::size_t start = 0; ///< of the first row of data, in the text's content
    std::vector<Heading> headings;
    std::vector<Spelling> spellings;              ///< one for each heading
    std::vector<std::vector<std::string>> header; ///< the rows above the data, which some loggers repeat
    bool firstColumnCounts = false;               ///< it rises like time, so a row with words there is not data
    std::vector<std::string> notes;
};

/// Works the layout out from the first and last rows. Throws InputError if there is no table.
Layout findLayout(const Text& text);

} // namespace twintrack
