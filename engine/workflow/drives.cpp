#include "engine/workflow/drives.h"

#include "engine/workflow/import.h"

#include <QCryptographicHash>

#include <algorithm>
#include <set>

namespace twintrack {
namespace {

struct Halves {
    bool inputs = false;
    bool motion = false;
};

Halves halvesOf(const LogEntry& entry) {
    Halves halves;
    const Proposal proposal = proposeMapping(entry.sources, shippedProfiles());
    for (const ColumnMapping& column : proposal.mapping.files.front().columns) {
        halves.inputs = halves.inputs || infoOf(column.role).kind == RoleKind::DriverInput;
        halves.motion = halves.motion || infoOf(column.role).kind == RoleKind::Motion;
    }
    return halves;
}

std::ptrdiff_t likenessOfNames(const std::string& a, const std::string& b) {
    return (std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin()) +
           (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
}

} // namespace

LogEntry mergedDrive(std::span<const LogEntry> entries) {
    LogEntry drive;
    for (const LogEntry& entry : entries) {
        drive.files.insert(drive.files.end(), entry.files.begin(), entry.files.end());
        drive.sources.insert(drive.sources.end(), entry.sources.begin(), entry.sources.end());
    }
    return drive;
}

std::vector<LogEntry> pairedIntoDrives(std::vector<LogEntry> entries) {
    std::vector<Halves> halves(entries.size());
    std::transform(entries.begin(), entries.end(), halves.begin(), halvesOf);
    const auto partnerOf = [&](std::size_t own) {
        std::size_t partner = own;
        std::ptrdiff_t best = -1;
        for (std::size_t other = 0; other < entries.size(); ++other) {
            const bool completes = halves[own].inputs != halves[own].motion &&
                                   halves[other].inputs != halves[own].inputs &&
                                   halves[other].motion != halves[own].motion;
            const std::ptrdiff_t likeness =
                likenessOfNames(entries[own].sources.front().name, entries[other].sources.front().name);
            if (completes && likeness > best) {
                best = likeness;
                partner = other;
            }
        }
        return partner;
    };
    std::vector<LogEntry> drives;
    for (std::size_t own = 0; own < entries.size(); ++own) {
        const std::size_t partner = partnerOf(own);
        if (partner == own || partnerOf(partner) != own)
            drives.push_back(entries[own]);
        else if (own < partner)
            drives.push_back(mergedDrive(std::array{entries[own], entries[partner]}));
    }
    return drives;
}

std::string layoutKey(const LogEntry& entry) {
    std::set<std::string> columns;
    for (const Source& source : entry.sources)
        for (const Table& table : source.tables)
            for (const Column& column : table.columns)
                columns.insert(fmt::format("{}\n{}\n", column.name, column.unit));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::string& column : columns)
        hash.addData(QByteArrayView(column));
    return hash.result().toHex().left(16).toStdString();
}

void addLog(std::vector<LogEntry>& logs, LogEntry entry) {
    std::string& name = entry.cleaned.log.name;
    for (const LogEntry& other : logs)
        if (other.cleaned.hash == entry.cleaned.hash)
            throw InputError(
                "{} is in this project already, as \"{}\". To validate on a part of it, mark that stretch on "
                "the Clean page.",
                name, other.cleaned.log.name);
    const std::string wanted = name;
    const auto taken = [&](const LogEntry& other) { return other.cleaned.log.name == name; };
    for (int number = 2; std::any_of(logs.begin(), logs.end(), taken); ++number)
        name = fmt::format("{} ({})", wanted, number);
    logs.push_back(std::move(entry));
}

} // namespace twintrack
