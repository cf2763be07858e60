#include "app/logs/remembered.h"

#include "engine/core/files.h"
#include "engine/workflow/drives.h"
#include "engine/workflow/import.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace twintrack {
namespace {

std::filesystem::path rememberedFile(const LogEntry& entry) {
    const std::filesystem::path folder =
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).toStdString();
    return folder / "profiles" / (layoutKey(entry) + ".json");
}

} // namespace

void rememberMapping(const LogEntry& entry) {
    Profile profile{entry.sources.front().name, entry.mapping};
    for (FileMapping& file : profile.mapping.files)
        file.time.shift = 0; // it belongs to one drive
    const std::filesystem::path file = rememberedFile(entry);
    std::filesystem::create_directories(file.parent_path());
    writeFile(file, profileText(profile));
}

void forgetMapping(const LogEntry& entry) {
    std::filesystem::remove(rememberedFile(entry));
}

std::optional<Profile> rememberedProfile(const LogEntry& entry) {
    try {
        return readProfile(rememberedFile(entry));
    } catch (const InputError&) {
        return std::nullopt; // none, or a damaged one: the user is asked afresh
    }
}

QList<QStringList> recentDrives() {
    QList<QStringList> drives;
    for (const QVariant& drive : QSettings().value("recentDrives").toList())
        if (const QStringList files = drive.toStringList();
            !files.isEmpty() &&
            std::all_of(files.begin(), files.end(), [](const QString& file) { return QFileInfo::exists(file); }))
            drives.append(files);
    return drives;
}

void addRecentDrive(const std::vector<std::filesystem::path>& files) {
    constexpr int mostKept = 10;
    QStringList newest;
    for (const std::filesystem::path& file : files)
        newest.append(QString::fromStdString(file));
    QVariantList drives{QVariant(newest)};
    for (const QStringList& drive : recentDrives())
        if (drive != newest && drives.size() < mostKept)
            drives.append(QVariant(drive));
    QSettings().setValue("recentDrives", drives);
}

} // namespace twintrack
