#include "app/shell/application.h"

#include "app/shell/main_window.h"
#include "engine/core/version.h"

#include <QApplication>
#include <QFile>

#include <clocale>

namespace twintrack {

void applyLook() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xf4, 0xf5, 0xf7), QColor(0xf4, 0xf5, 0xf7));
    palette.setColor(QPalette::AlternateBase, QColor(0xf7, 0xf8, 0xfa));
    palette.setColor(QPalette::Highlight, QColor(0xd5, 0xe3, 0xf8));
    palette.setColor(QPalette::PlaceholderText, QColor(0x6b, 0x74, 0x82));
    palette.setColor(QPalette::Mid, QColor(0xd3, 0xd7, 0xde));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, QColor(0x1d, 0x24, 0x2f));
        palette.setColor(QPalette::Disabled, role, QColor(0x9a, 0xa1, 0xac));
    }
    QApplication::setPalette(palette);
    QFile style(":/style.qss");
    style.open(QFile::ReadOnly);
    qApp->setStyleSheet(QString::fromUtf8(style.readAll()));
    QApplication::setWindowIcon(QIcon(":/icons/twintrack.svg"));
}

int runWindow(char* programName, const std::vector<std::filesystem::path>& files) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw InputError("There is no display for the window. The commands need none: see twintrack --help.");
    int count = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const QApplication application(count, arguments.data());
    std::setlocale(LC_NUMERIC, "C"); // Qt adopts the user's, in which libraries would read 20.66 as 20
    QApplication::setOrganizationName("TwinTrack");
    QApplication::setApplicationName("TwinTrack");
    QApplication::setApplicationVersion(QString::fromStdString(std::string(programVersion())));
    applyLook();

    MainWindow window;
    window.show();
    if (files.empty())
        window.offerRecovery();
    window.openFiles(files);
    return QApplication::exec();
}

} // namespace twintrack
