#pragma once

#include "engine/formats/reader.h"
#include "engine/log/mapping_check.h"
#include "engine/log/proposal.h"
#include "engine/project/log_entry.h"
#include "engine/vehicle/vehicle_facts.h"

namespace twintrack {

struct ImportOptions {
    std::optional<Profile> profile;
    ReadOptions reading;
};

/// Reads the files of one drive and maps them: by the profile, or without one by what the files themselves state.
/// Throws InputError, naming the cause and the cure, rather than guess a unit or a sign. `cleaned.log.notes` holds
/// what the user should be told.
LogEntry importLog(const std::vector<std::filesystem::path>& files, const ImportOptions& options = {},
                   const Job& job = {});

struct BestGuess {
    LogEntry entry;
    std::vector<std::string> guesses; ///< every guess and fix in its mapping
    std::string failure;              ///< why even this mapping gives no log, if it gives none
};

/// Maps the files as a user would who accepted every proposal and every fix. Not for results: for showing to that user.
BestGuess importByBestGuess(const std::vector<std::filesystem::path>& files, const ImportOptions& options = {},
                            const Job& job = {});

/// An entry with its files read, and no mapping yet.
LogEntry readLogFiles(const std::vector<std::filesystem::path>& files, const ReadOptions& options = {},
                      const Job& job = {});

/// Makes `cleaned.log` and `cleaned.hash` anew from the sources, the mapping and the steps, and keeps the log's name if
/// it has one. Leaves the entry as it was if it throws InputError.
void rebuild(LogEntry& entry);

/// Proposes a mapping from the first of `saved` and the shipped profiles that suits, and from names and values. Where a
/// unit had to be guessed, the laws of motion correct the guess.
Proposal propose(const LogEntry& entry, std::span<const Profile> saved = {}, const VehicleFacts& vehicle = {});

/// How the unmasked part of a rebuilt entry breaks the laws of motion, with the fixes.
std::vector<Concern> findConcerns(const LogEntry& entry, const VehicleFacts& vehicle = {});

/// Throws InputError, naming the channel and the fix, if the unmasked part of the log plainly contradicts itself.
void requireSoundMapping(const LogEntry& entry, const VehicleFacts& vehicle);

/// What --profile names: a profile's file, or a shipped profile.
Profile readProfile(const std::string& fileOrName);

/// The profiles for VBOX, CarSim and CarMaker.
const std::vector<Profile>& shippedProfiles();

} // namespace twintrack
