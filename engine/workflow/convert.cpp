#include "engine/workflow/convert.h"

#include "engine/core/english.h"
#include "engine/core/files.h"
#include "engine/formats/canonical_csv.h"

namespace twintrack {

std::vector<std::string> convertLog(const std::vector<std::filesystem::path>& files, const ImportOptions& options,
                                    double rate, const std::filesystem::path& output, const Job& job) {
    requireSafeOutput(output, files);
    LogEntry entry = importLog(files, options, job.part(0, 0.7));
    std::vector<std::string> notes = entry.cleaned.log.notes;
    for (const Concern& concern : findConcerns(entry))
        notes.push_back(concern.message());
    if (rate > 0) {
        entry.steps.push_back({.kind = StepKind::Resample, .frequency = rate});
        rebuild(entry);
    }
    job.part(0.7, 1, english("Writing")).report(0);
    writeFile(output, canonicalCsv(entry.cleaned.log));
    return notes;
}

std::vector<std::string> saveProposedProfile(const std::vector<std::filesystem::path>& files,
                                             const ImportOptions& options, const std::filesystem::path& output,
                                             const Job& job) {
    requireSafeOutput(output, files);
    BestGuess guess = importByBestGuess(files, options, job);
    writeFile(output, profileText({output.stem().string(), guess.entry.mapping}));
    return std::move(guess.guesses);
}

} // namespace twintrack
