#pragma once

#include <string>
#include <string_view>

namespace twintrack {

/// Text as one cell of a delimited file or of the clipboard: quoted where need be, and with an apostrophe before
/// anything that a spreadsheet would run as a formula.
inline std::string spreadsheetText(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula =
        first != std::string_view::npos && first + 1 < text.size() && std::string_view("=+-@").contains(text[first]);
    std::string cell = formula ? "'" : "";
    for (const char character : text)
        cell.append(character == '"' ? 2 : 1, character);
    return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace twintrack
