#pragma once

#include <QString>

#include <filesystem>
#include <vector>

class QWidget;

namespace twintrack {

// These start in the folder that was last used. A cancelled dialog gives nothing. Filters are as QFileDialog's.

std::filesystem::path askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
std::vector<std::filesystem::path> askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);
/// A name typed without an extension gets that of `suggestion`.
std::filesystem::path askFileToSave(QWidget* parent, const QString& title, const QString& filter,
                                    const QString& suggestion);

} // namespace twintrack
