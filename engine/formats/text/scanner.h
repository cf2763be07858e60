#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twintrack {

struct Dialect {
    char separator = ','; ///< a space stands for any run of spaces and tabs
    char newline = '\n';
};

/// The line ending of `text`: a line feed, or a carriage return where there is none.
char newlineOf(std::string_view text);

/// Takes the first row off `text`, as cells without their quotes and padding. A quoted cell may span lines.
std::vector<std::string> takeRow(std::string_view& text, Dialect dialect);

} // namespace twintrack
