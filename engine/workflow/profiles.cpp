#include "engine/workflow/import.h"

#include "engine/core/json.h"

#include <QDir>
#include <QFile>

#include <fmt/format.h>

namespace twintrack {

const std::vector<Profile>& shippedProfiles() {
    static const std::vector<Profile> profiles = [] {
        std::vector<Profile> all;
        for (const QFileInfo& entry : QDir(":/profiles").entryInfoList()) {
            QFile file(entry.filePath());
            file.open(QIODevice::ReadOnly);
            all.push_back(parseProfile(Json::parse(file.readAll().toStdString()), entry.fileName().toStdString()));
        }
        return all;
    }();
    return profiles;
}

Profile readProfile(const std::string& fileOrName) {
    if (std::filesystem::exists(fileOrName)) {
        Profile profile = parseProfile(readJson(fileOrName), fileOrName);
        if (profile.name.empty())
            profile.name = std::filesystem::path(fileOrName).stem().string();
        return profile;
    }
    std::vector<std::string> names;
    for (const Profile& profile : shippedProfiles()) {
        if (QString::fromStdString(profile.name).compare(QString::fromStdString(fileOrName), Qt::CaseInsensitive) == 0)
            return profile;
        names.push_back(profile.name);
    }
    throw InputError("{}: there is no such file. Give a profile's file, or one of the names {}.", fileOrName,
                     fmt::join(names, ", "));
}

} // namespace twintrack
