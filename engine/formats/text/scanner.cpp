#include "engine/formats/text/scanner.h"

#include "engine/formats/limits.h"
#include "engine/formats/text/text.h"

#include <algorithm>
#include <optional>

namespace twintrack {
namespace {

/// A quote that does not close within this many bytes is a stray one, and must not swallow the rows after it.
constexpr std::size_t longestQuotedCell = 8192;

bool endsCell(char character, Dialect dialect) {
    return character == dialect.separator || character == dialect.newline ||
           (dialect.separator == ' ' && character == '\t');
}

/// NUL and Ctrl-Z are what a logger leaves in the unwritten end of a file.
bool isPadding(char character, Dialect dialect) {
    return !endsCell(character, dialect) &&
           (character == ' ' || character == '\t' || character == '\r' || character == '\0' || character == '\x1A');
}

void skipPadding(std::string_view& text, Dialect dialect) {
    while (!text.empty() && isPadding(text.front(), dialect))
        text.remove_prefix(1);
}

std::optional<std::string> takeQuoted(std::string_view& text, Dialect dialect) {
    std::string cell;
    for (std::size_t at = 1; at < std::min(text.size(), longestQuotedCell); ++at) {
        const bool quote = text[at] == '"';
        at += quote ? 1 : 0;
        if (!quote || text.substr(at).starts_with('"')) {
            cell += text[at];
            continue;
        }
        std::string_view rest = text.substr(at);
        skipPadding(rest, dialect);
        if (!rest.empty() && !endsCell(rest.front(), dialect))
            return {};
        text = rest;
        return std::string(trimmed(cell));
    }
    return {};
}

std::string takeCell(std::string_view& text, Dialect dialect) {
    skipPadding(text, dialect);
    if (text.starts_with('"'))
        if (std::optional<std::string> cell = takeQuoted(text, dialect))
            return std::move(*cell);
    std::string_view cell(text.begin(), std::ranges::find_if(text, [&](char each) { return endsCell(each, dialect); }));
    text.remove_prefix(cell.size());
    while (!cell.empty() && isPadding(cell.back(), dialect))
        cell.remove_suffix(1);
    return std::string(cell);
}

} // namespace

char newlineOf(std::string_view text) {
    const std::string_view head = text.substr(0, std::size_t{1} << 20);
    return std::ranges::count(head, '\r') > 2 * std::ranges::count(head, '\n') + 1 || !head.contains('\n') ? '\r'
                                                                                                           : '\n';
}

std::vector<std::string> takeRow(std::string_view& text, Dialect dialect) {
    std::vector<std::string> cells;
    for (bool more = true; more && cells.size() <= maxChannels;) {
        std::string cell = takeCell(text, dialect);
        if (dialect.separator != ' ' || !cell.empty())
            cells.push_back(std::move(cell));
        more = !text.empty() && text.front() != dialect.newline;
        text.remove_prefix(text.empty() ? 0 : 1);
    }
    Allowance().takeColumns(cells.size(), 0);
    return cells;
}

} // namespace twintrack
