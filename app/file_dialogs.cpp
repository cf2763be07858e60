#include "app/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace twintrack {
namespace {

std::vector<std::filesystem::path> runFileDialog(QFileDialog& dialog) {
    std::vector<std::filesystem::path> files;
    if (dialog.exec() != QDialog::Accepted)
        return files;
    for (const QString& file : dialog.selectedFiles()) {
        files.emplace_back(file.toStdString());
        QSettings().setValue("folder", QFileInfo(file).absolutePath());
    }
    return files;
}

std::filesystem::path firstChosen(QFileDialog& dialog) {
    const auto files = runFileDialog(dialog);
    return files.empty() ? std::filesystem::path() : files.front();
}

QString lastFolder() {
    return QSettings().value("folder").toString();
}

} // namespace

std::filesystem::path askFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return firstChosen(dialog);
}

std::vector<std::filesystem::path> askFilesToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runFileDialog(dialog);
}

std::filesystem::path askFileToSave(QWidget* parent, const QString& title, const QString& filter,
                                    const QString& suggestion) {
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(QString(suggestion).replace('/', '-'));
    return firstChosen(dialog);
}

} // namespace twintrack
