#include "app/shell/application.h"

#include "app/language/language.h"
#include "app/shell/main_window.h"
#include "app/shell/theme.h"
#include "engine/core/version.h"

#include <QApplication>

namespace twintrack {

int runWindow(char* programName, const std::vector<std::filesystem::path>& files) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw InputError("There is no display for the window. The commands need none: see twintrack --help.");
    int count = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const QApplication application(count, arguments.data());
    QApplication::setApplicationVersion(QString::fromStdString(std::string(programVersion())));
    QApplication::setDesktopFileName("org.twintrack.TwinTrack");
    QApplication::setWindowIcon(QIcon(":/icons/twintrack.svg"));
    applyLanguage();
    applyTheme();

    MainWindow window;
    window.show();
    if (files.empty())
        window.offerRecovery();
    window.openFiles(files);
    return QApplication::exec();
}

} // namespace twintrack
