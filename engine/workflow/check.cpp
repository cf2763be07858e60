#include "engine/workflow/check.h"

#include "engine/core/english.h"

namespace twintrack {

CheckReport checkLog(const std::vector<std::filesystem::path>& files, const ImportOptions& options, const Job& job) {
    BestGuess guess = importByBestGuess(files, options, job.part(0, 0.7));
    if (!guess.failure.empty())
        throw InputError("{}", guess.failure);
    CheckReport report{findFaults(guess.entry.cleaned.log, job.part(0.7, 1, english("Checking"))),
                       guess.entry.cleaned.log.notes};
    report.notes.insert(report.notes.end(), guess.guesses.begin(), guess.guesses.end());
    return report;
}

} // namespace twintrack
