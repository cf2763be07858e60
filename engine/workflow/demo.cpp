#include "engine/workflow/demo.h"

#include "engine/workflow/import.h"

#include <QDir>
#include <QTemporaryDir>

namespace twintrack {

namespace {

Project unpackedDemo(const QString& resources, const Job& job) {
    const QTemporaryDir folder; // readers take files on disk
    Project project;
    for (const QFileInfo& resource : QDir(resources).entryInfoList(QDir::Files, QDir::Name)) {
        const QString copy = folder.filePath(resource.fileName());
        if (!folder.isValid() || !QFile::copy(resource.filePath(), copy))
            throw Failure("The demo cannot be unpacked in {}. Make room there.", QDir::tempPath().toStdString());
        if (resource.suffix() == "json") {
            project.vehicle = readVehicleFacts(copy.toStdString());
            continue;
        }
        LogEntry& entry = project.logs.emplace_back(importLog({copy.toStdString()}, {}, job));
        entry.files = {resource.fileName().toStdString()};
        entry.cleaned.log.name = resource.completeBaseName().toStdString() + " (simulated)";
        entry.cleaned.use = resource.fileName().startsWith("validate") ? DataUse::Validation : DataUse::Training;
    }
    return project;
}

} // namespace

Project demoProject(const Job& job) {
    return unpackedDemo(":/demo", job);
}

Project bumperCarProject(const Job& job) {
    return unpackedDemo(":/bumper-car", job);
}

} // namespace twintrack
