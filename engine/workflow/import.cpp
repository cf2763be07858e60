#include "engine/workflow/import.h"

#include "engine/core/english.h"
#include "engine/log/apply_mapping.h"
#include "engine/log/derive.h"

#include <fmt/format.h>

#include <algorithm>

namespace twintrack {
namespace {

std::string profileCure() {
    return say(
        "Open the log in the window, or write the proposed mapping with \"twintrack convert LOG --save-profile FILE\", "
        "check it, and pass it with --profile.");
}

template <class Items, class Text>
std::string listOfLines(const Items& items, Text textOf) {
    std::string lines;
    for (const auto& item : items)
        lines += "\n  - " + textOf(item);
    return lines;
}

std::string describeMapping(const Mapping& mapping) {
    std::vector<std::string> pairs;
    for (const FileMapping& file : mapping.files)
        for (const ColumnMapping& column : file.columns)
            pairs.push_back(
                fmt::format("{} = {}\"{}\"", nameOf(column.role), column.flipped ? "-" : "", column.column));
    return english("Mapped {}.", fmt::join(pairs, ", "));
}

void noteUnusedColumns(Log& log) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    for (const Channel& channel : log.channels)
        if (!channel.role)
            names.push_back(channel.name);
    const std::string first =
        fmt::format("{}", fmt::join(std::span(names).first(std::min(names.size(), mostNamed)), ", "));
    if (names.size() > mostNamed)
        log.notes.push_back(
            english("Not used, as they have no role: {} and {} more.", first, names.size() - mostNamed));
    else if (!names.empty())
        log.notes.push_back(english("Not used, as they have no role: {}.", first));
}

void requireRoles(const LogEntry& entry) {
    for (std::size_t file = 0; file < entry.sources.size(); ++file)
        if (entry.mapping.files[file].columns.empty() && (entry.sources.size() == 1 || file == 0))
            throw InputError(
                "{}: no column's name says what it holds, as \"vx [m/s]\" or \"yaw_rate [deg/s]\" would. {}",
                entry.sources[file].name, profileCure());
}

void mapWithoutGuessing(LogEntry& entry, std::span<const Profile> profiles) {
    const Proposal proposal = propose(entry, profiles);
    entry.mapping = proposal.mapping;
    requireRoles(entry);
    if (!proposal.doubts.empty())
        throw InputError(
            "{}: the file leaves its meaning unclear:{}\nState the units in the header, as in \"vx [km/h]\". "
            "Or: {}",
            entry.sources[proposal.doubts.front().file].name,
            listOfLines(proposal.doubts, [](const Doubt& doubt) { return doubt.message + "."; }), profileCure());
    rebuild(entry);
    noteUnusedColumns(entry.cleaned.log);
    if (proposal.canonical)
        return;
    // Nobody has vouched for the signs, so whatever looks wrong is unclear.
    std::vector<Concern> concerns = findConcerns(entry);
    if (!concerns.empty())
        throw InputError("{}: a unit or sign is unclear:{}\n{}", entry.cleaned.log.name,
                         listOfLines(concerns, [](const Concern& concern) { return concern.message(); }),
                         profileCure());
    entry.cleaned.log.notes.push_back(describeMapping(entry.mapping));
}

} // namespace

LogEntry readLogFiles(const std::vector<std::filesystem::path>& files, const ReadOptions& options, const Job& job) {
    LogEntry entry;
    const auto count = static_cast<double>(files.size());
    for (const std::filesystem::path& file : files) {
        const auto done = static_cast<double>(entry.files.size());
        entry.sources.push_back(
            readSource(file, options,
                       job.part(done / count, (done + 1) / count, english("Reading {}", file.filename().string()))));
        entry.files.push_back(std::filesystem::absolute(file).lexically_normal());
    }
    return entry;
}

LogEntry importLog(const std::vector<std::filesystem::path>& files, const ImportOptions& options, const Job& job) {
    LogEntry entry = readLogFiles(files, options.reading, job);
    if (!options.profile) {
        mapWithoutGuessing(entry, {});
        return entry;
    }
    const bool fits = std::any_of(entry.sources.begin(), entry.sources.end(),
                                  [&](const Source& source) { return matchProfile(*options.profile, source); });
    if (const Proposal own = fits ? Proposal{} : proposeMapping(entry.sources); own.canonical) {
        entry.mapping = own.mapping; // one --profile may stand beside canonical logs
        if (!entry.mapping.files.front().columns.empty()) {
            rebuild(entry);
            return entry;
        }
    }
    entry.mapping = mappingFromProfile(*options.profile, entry.sources);
    if (options.profile->recognisedBy.empty())
        rebuild(entry);
    else
        mapWithoutGuessing(entry, std::span(&*options.profile, 1));
    return entry;
}

BestGuess importByBestGuess(const std::vector<std::filesystem::path>& files, const ImportOptions& options,
                            const Job& job) {
    BestGuess guess{readLogFiles(files, options.reading, job)};
    LogEntry& entry = guess.entry;
    if (options.profile)
        mappingFromProfile(*options.profile, entry.sources); // throws if it does not fit
    const Proposal proposal =
        propose(entry, options.profile ? std::span(&*options.profile, 1) : std::span<const Profile>());
    entry.mapping = proposal.mapping;
    for (const Doubt& doubt : proposal.doubts)
        guess.guesses.push_back(fmt::format("{}: {}.", entry.sources[doubt.file].name, doubt.message));
    try {
        requireRoles(entry);
        rebuild(entry);
        // A wrong sign or unit hides a wrong direction of yaw, which a second round shows.
        for (int round = 0; round < 2; ++round) {
            const Mapping before = entry.mapping;
            for (const Concern& concern : findConcerns(entry))
                if (std::find(guess.guesses.begin(), guess.guesses.end(), concern.message()) == guess.guesses.end()) {
                    guess.guesses.push_back(concern.message());
                    applyFix(entry.mapping, entry.sources, concern);
                }
            if (entry.mapping == before)
                break;
            rebuild(entry);
        }
    } catch (const InputError& error) {
        guess.failure = error.what();
        guess.guesses.push_back(guess.failure);
    }
    return guess;
}

void rebuild(LogEntry& entry) {
    Log log = applyMapping(entry.sources, entry.mapping);
    if (!entry.cleaned.log.name.empty())
        log.name = entry.cleaned.log.name;
    derivePosition(log);
    for (const CleaningStep& step : entry.steps)
        log = applyStep(std::move(log), step);
    deriveMissingMotion(log);
    entry.cleaned.log = std::move(log);
    entry.cleaned.hash.clear();
    for (const Source& source : entry.sources)
        entry.cleaned.hash += (entry.cleaned.hash.empty() ? "" : "+") + source.hash;
}

Proposal propose(const LogEntry& entry, std::span<const Profile> saved, const VehicleFacts& vehicle) {
    std::vector<Profile> profiles(saved.begin(), saved.end());
    profiles.insert(profiles.end(), shippedProfiles().begin(), shippedProfiles().end());
    Proposal proposal = proposeMapping(entry.sources, profiles);
    if (proposal.doubts.empty())
        return proposal;
    LogEntry trial{.sources = entry.sources, .mapping = proposal.mapping};
    try {
        rebuild(trial);
    } catch (const InputError&) {
        return proposal; // its doubts say what is missing
    }
    for (const Concern& concern : findConcerns(trial, vehicle)) {
        if (!concern.fix || concern.fix->flip || concern.fix->unmap || concern.fix->addedSi != 0)
            continue;
        const auto guess = std::find_if(proposal.doubts.begin(), proposal.doubts.end(), [&](const Doubt& doubt) {
            return doubt.column == concern.column &&
                   doubt.about == (concern.fix->role ? Doubt::About::Role : Doubt::About::Unit);
        });
        if (guess == proposal.doubts.end())
            continue;
        applyFix(proposal.mapping, entry.sources, concern);
        guess->message = say("{}; the other channels suggest: {}", guess->message.substr(0, guess->message.rfind("; ")),
                             concern.fix->description);
    }
    return proposal;
}

std::vector<Concern> findConcerns(const LogEntry& entry, const VehicleFacts& vehicle) {
    const SteeringGeometry geometry{vehicle.wheelbase > 0 ? std::optional(vehicle.wheelbase) : std::nullopt,
                                    vehicle.steeringRatio};
    return checkMapping(withoutMasked(entry.cleaned.log, entry.cleaned.masks), entry.sources, entry.mapping, geometry);
}

void requireSoundMapping(const LogEntry& entry, const VehicleFacts& vehicle) {
    if (entry.sources.empty())
        return; // made in memory, in SI
    std::vector<Concern> concerns = findConcerns(entry, vehicle);
    std::erase_if(concerns, [](const Concern& concern) { return !concern.plain; });
    if (!concerns.empty())
        throw InputError(
            "{} contradicts itself:{}\nCorrect the file's header or the mapping. {}", entry.cleaned.log.name,
            listOfLines(concerns, [](const Concern& concern) { return concern.message(); }), profileCure());
}

} // namespace twintrack
