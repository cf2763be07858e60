#include "tests/engine/sheets/saloon_sheet.h"
#include "tests/qt_main/qt_test.h"
#include "tests/support/folders.h"

#include "app/report/pdf_report.h"
#include "engine/core/files.h"
#include "engine/workflow/import.h"

namespace twintrack {

class ReportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLogAddsItsOverlaysAndNoInputIsReplaced() {
        const test::ScratchFolder folder;
        std::string csv = "time [s],throttle [-],brake [-],steer [rad],vx [m/s],vy [m/s],yaw_rate [rad/s]\n";
        for (int row = 0; row < 300; ++row)
            csv += fmt::format("{},0.2,0,{},15,0,{}\n", row / 25.0, 0.02 * std::sin(row / 20.0),
                               0.1 * std::sin(row / 20.0));
        const auto log = folder.write("a.csv", csv);
        const Sheet sheet = test::saloonSheet();
        Project project;
        const auto pages = [&] {
            exportReport(sheet, folder / "report.pdf", project, {});
            return QByteArray::fromStdString(readFile(folder / "report.pdf")).count("/Type /Page\n");
        };
        const auto without = pages();
        project.logs.assign(5, importLog({log}));
        QVERIFY(without >= 3);
        QVERIFY(pages() >= without + 2);

        QVERIFY_THROWS_EXCEPTION(InputError, exportReport(sheet, log, project, {}));
        QCOMPARE(readFile(log), csv);
    }
};

const bool reportTest = test::registerQtTest<ReportTest>();

} // namespace twintrack

#include "report_test.moc"
