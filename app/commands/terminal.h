#pragma once

#include "engine/core/job.h"
#include "engine/core/json_fwd.h"

#include <chrono>
#include <mutex>

namespace twintrack {

// Results go to standard output, and throw Failure if it cannot be written.

void printLine(std::string_view text);
void printJson(const Json& json);
/// Aligned columns under the first row. The first `textColumns` are set left, and the rest right.
void printTable(const std::vector<std::vector<std::string>>& rows, std::size_t textColumns = 1);

/// A line on standard error.
void printNote(std::string_view text);

/// Shows the progress of work that takes a while on standard error: in place on a terminal, else a line a stage.
class TerminalProgress {
public:
    ~TerminalProgress();
    [[nodiscard]] Job job();

private:
    void show(const Progress& progress);

    std::mutex mutex_;
    std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
    std::string stage_;
};

} // namespace twintrack
