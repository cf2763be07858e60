#include "app/commands/terminal.h"

#include "engine/core/json.h"

#include <unistd.h>

#include <atomic>
#include <iostream>

namespace twintrack {
namespace {

std::atomic<bool> progressLineIsOpen;

void eraseProgressLine() {
    if (progressLineIsOpen.exchange(false))
        std::cerr << "\r\033[K";
}

void printResult(std::string_view text) {
    eraseProgressLine();
    if (!(std::cout << text << std::flush))
        throw Failure("The standard output cannot be written.");
}

/// Names from files must not act as a terminal's control codes.
std::string withoutControlCodes(std::string_view text) {
    std::string plain(text);
    std::replace_if(plain.begin(), plain.end(), [](unsigned char code) { return code < ' ' && code != '\n'; }, ' ');
    return plain;
}

/// In a terminal's columns, of which a Korean or Chinese character takes two.
std::size_t shownWidth(const std::string& utf8) {
    std::size_t width = 0;
    for (const unsigned char code : utf8)
        width += (code & 0xC0) == 0x80 ? 0 : code >= 0xE3 && code <= 0xED ? 2 : 1; // U+3000 to U+DFFF start so
    return width;
}

} // namespace

void printLine(std::string_view text) {
    printResult(withoutControlCodes(text) + '\n');
}

void printJson(const Json& json) {
    printResult(toText(json));
}

void printTable(const std::vector<std::vector<std::string>>& rows, std::size_t textColumns) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], shownWidth(row[column]));
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - shownWidth(row[column]), ' ');
            line += (column < textColumns ? row[column] + padding : padding + row[column]) + "  ";
        }
        printLine(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

void printNote(std::string_view text) {
    eraseProgressLine();
    std::cerr << withoutControlCodes(text) << '\n';
}

TerminalProgress::~TerminalProgress() {
    eraseProgressLine();
}

Job TerminalProgress::job() {
    return {{}, [this](const Progress& progress) { show(progress); }};
}

void TerminalProgress::show(const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    const bool inPlace = ::isatty(STDERR_FILENO) == 1;
    if (now - shown_ < std::chrono::milliseconds(200) || (!inPlace && progress.stage == stage_))
        return;
    shown_ = now;
    stage_ = progress.stage;
    eraseProgressLine();
    std::cerr << fmt::format("{:3.0f}% {}{}", 100 * progress.fraction, withoutControlCodes(translated(stage_)),
                             inPlace ? "" : "\n");
    progressLineIsOpen = inPlace;
}

} // namespace twintrack
