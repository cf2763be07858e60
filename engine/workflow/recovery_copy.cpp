#include "engine/workflow/recovery_copy.h"

#include "engine/core/files.h"
#include "engine/core/json.h"
#include "engine/project/project_file.h"

#include <QLockFile>
#include <QUuid>

namespace twintrack {
namespace {

constexpr const char* originFileName = "origin.json";

} // namespace

std::shared_ptr<RecoveryCopy> RecoveryCopy::makeIn(const std::filesystem::path& store) {
    return std::make_shared<RecoveryCopy>(store / QUuid::createUuid().toString(QUuid::Id128).toStdString());
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::abandonedIn(const std::filesystem::path& store) {
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(store, absent)) {
        auto copy = std::make_shared<RecoveryCopy>(entry.path());
        if (!entry.is_directory(absent) || !copy->lock_->tryLock())
            continue;
        if (std::filesystem::exists(copy->file(), absent))
            copies.push_back(std::move(copy));
        else
            copy->discard(); // its program died in the first write
    }
    std::ranges::sort(copies, std::greater(),
                      [&](const auto& copy) { return std::filesystem::last_write_time(copy->file(), absent); });
    return copies;
}

RecoveryCopy::RecoveryCopy(std::filesystem::path folder)
    : folder_(std::move(folder)),
      lock_(std::make_unique<QLockFile>(QString::fromStdString(folder_.string()) + ".lock")) {
    lock_->setStaleLockTime(0); // only the death of its owner frees it
}

RecoveryCopy::~RecoveryCopy() = default;

void RecoveryCopy::write(const Project& project, const SharedProjectFile* origin, const Job& job) {
    std::error_code reportedBelow;
    std::filesystem::create_directories(folder_.parent_path(), reportedBelow);
    std::filesystem::permissions(folder_.parent_path(), std::filesystem::perms::owner_all, reportedBelow);
    if (!lock_->isLocked() && !lock_->tryLock())
        throw Failure("{}: nothing can be written there. Check its permissions and the free space.",
                      folder_.parent_path().string());
    std::filesystem::create_directory(folder_, reportedBelow);
    // The work goes first: under an older stamp it cannot replace a newer file unasked.
    writeProjectFile(project, file(), job);
    writeFile(folder_ / originFileName,
              toText(origin != nullptr ? Json{{"file", origin->path().string()}, {"stamp", origin->stamp()}} : Json()));
}

void RecoveryCopy::discard() {
    std::error_code ignored; // a copy that stays behind is only offered once more
    std::filesystem::remove_all(folder_, ignored);
    lock_->unlock();
}

std::filesystem::path RecoveryCopy::file() const {
    return folder_ / fmt::format("unsaved{}", projectExtension);
}

std::shared_ptr<SharedProjectFile> RecoveryCopy::origin() const {
    try {
        const Json origin = readJson(folder_ / originFileName);
        return std::make_shared<SharedProjectFile>(origin.at("file").get<std::string>(), origin.at("stamp"));
    } catch (const std::exception&) {
        return nullptr; // the work is then recovered without a name
    }
}

} // namespace twintrack
