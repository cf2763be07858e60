#include "tests/qt_main/qt_test.h"

#include <QApplication>
#include <QTemporaryDir>

#include <memory>
#include <vector>

namespace {

std::vector<QObject* (*)()>& qtTests() {
    static std::vector<QObject* (*)()> makers;
    return makers;
}

} // namespace

bool twintrack::test::registerQtTest(QObject* (*make)()) {
    qtTests().push_back(make);
    return true;
}

int main(int argc, char** argv) {
    const QTemporaryDir home; // the user's own settings stay as they are
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("LANGUAGE", "en");
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("TwinTrack");
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto make : qtTests()) {
        const std::unique_ptr<QObject> test(make());
        if (only.isEmpty() || QString(test->metaObject()->className()).endsWith(only)) {
            failures += QTest::qExec(test.get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
