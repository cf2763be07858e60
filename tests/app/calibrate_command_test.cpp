#include "tests/qt_main/qt_test.h"
#include "tests/support/drive.h"
#include "tests/support/folders.h"

#include "engine/core/files.h"
#include "engine/workflow/project_io.h"
#include "widgets/labels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace twintrack {

/// Runs the program itself, without a display.
class CalibrateCommandTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString output;
        QString errors;
    };

    [[nodiscard]] Outcome run(const QString& words) const {
        QProcess program;
        program.setWorkingDirectory(toQString(folder_.path().string()));
        QProcessEnvironment environment;
        environment.insert("HOME", program.workingDirectory());
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + "/twintrack", QProcess::splitCommand(words));
        program.waitForFinished(-1);
        return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1, program.readAllStandardOutput(),
                program.readAllStandardError()};
    }

    test::ScratchFolder folder_;

private Q_SLOTS:
    void initTestCase() {
        folder_.write("car.json", R"({"name": "Car", "wheelbase": 2.7, "mass": 1500})");
        folder_.write("a.csv", test::windingDrive(40, 25).csv());
        folder_.write("b.csv", test::windingDrive(12, 25).csv());
        const Outcome done =
            run("calibrate --vehicle car.json --train a.csv --validate b.csv --mask a:10-12.5 --mask "
                "./a.csv:20-21 --method direct --simulator single-track --threads 1 --out p.twintrack");
        QVERIFY2(done.status == 0, qPrintable(done.errors));
        QVERIFY(done.output.contains(QRegularExpression("unit +RMSE +maximum +hold RMSE\n")));
        QVERIFY(done.output.contains(QRegularExpression("b.csv +validation +5 s +yaw_rate")));
        QCOMPARE(run("export p.twintrack --format json --out sheet.json").status, 0);
    }

    void theSheetAloneGivesItsOwnScoresAgain() {
        const Sheet sheet = readSheet(folder_ / "sheet.json");
        QVERIFY(sheet.logs.at(0).masks.at(0).stretch == (Stretch{10, 12.5}));
        const Outcome done = run("simulate sheet.json b.csv --out trace.csv --json");
        const QJsonValue first = QJsonDocument::fromJson(done.output.toUtf8())["scores"][0];
        const auto own = std::find_if(sheet.scores.begin(), sheet.scores.end(),
                                      [](const Score& score) { return score.log == "b.csv" && score.window > 0; });
        QCOMPARE(first["rmse"].toDouble(), own->model.rmse);
        QVERIFY(readFile(folder_ / "trace.csv").starts_with("time [s],vx [m/s]"));
    }

    void aProjectCalibratesAgainToTheSameSheetAndKeepsBothRuns() {
        QCOMPARE(run("calibrate p.twintrack").status, 0);
        const Project project = openProject(folder_ / "p.twintrack");
        QCOMPARE(project.runs.size(), 2U);
        for (const SheetParameter& parameter : project.runs[0]->sheet().parameters)
            QCOMPARE(project.runs[1]->sheet().find(parameter.name)->value, parameter.value);
    }

    void badInputIsNamedAndNothingIsLost_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("message");
        const QString calibrate = "calibrate --vehicle car.json --train a.csv ";
        for (const auto& [words, message] : std::initializer_list<std::pair<QString, const char*>>{
                 {"", "no display"},
                 {"calibrat", "no such command"},
                 {calibrate, "--out"},
                 {calibrate + "--out a.csv", "is an input"},
                 {calibrate + "--out car.json", "is an input"},
                 {calibrate + "--out q --validate ./a.csv", "already"},
                 {calibrate + "--out q --method magic", "pipeline"},
                 {calibrate + "--out q --mask c.csv:1-2", "none of the logs"},
                 {calibrate + "--out q --mask a.csv:5-1", "START-END"},
                 {calibrate + "--out q --mask a.csv:100-200", "lies outside"},
                 {calibrate + "--out q --mask a.csv:-1-41", "mask"},
                 {"calibrate a.csv", "not a TwinTrack project"},
                 {"export p.twintrack --format csv --out a.csv", "is an input"},
                 {"export p.twintrack --format json --out p.twintrack", "is an input"},
                 {"export p.twintrack --format json --run 9 --out q", "no run 9"},
                 {"simulate car.json a.csv --out q", "not a parameter sheet"},
                 {"simulate sheet.json a.csv --window -1 --out q", "0 for one free run"},
                 {"simulate sheet.json a.csv --out a.csv", "is an input"}})
            QTest::newRow(qPrintable(words)) << words << message;
    }

    void badInputIsNamedAndNothingIsLost() {
        QFETCH(QString, words);
        QFETCH(QString, message);
        const Outcome done = run(words);
        QCOMPARE(done.status, 2);
        QVERIFY2(done.errors.contains(message), qPrintable(done.errors));
        QVERIFY(readFile(folder_ / "a.csv").starts_with("time [s]") && !std::filesystem::exists(folder_ / "q"));
    }

    void comparesModelsBesideTheCalibratedVehicle() {
        const Outcome done = run("compare p.twintrack --models kinematic --headers . --out lab.twintrack --json");
        QVERIFY2(done.status == 0, qPrintable(done.errors));
        QStringList names;
        for (const auto& model : QJsonDocument::fromJson(done.output.toUtf8())["models"].toArray()) {
            names << model.toObject()["name"].toString();
            QVERIFY(model.toObject()["nmse"].toDouble() > 0 && model.toObject()["ns_per_step"].toDouble() > 0);
        }
        QCOMPARE(names, QStringList({"hold", "kinematic", "calibrated"}));
        QVERIFY(std::filesystem::exists(folder_ / "kinematic.h"));
        QVERIFY(openProject(folder_ / "lab.twintrack").modelLab);
        QCOMPARE(run("compare --vehicle car.json --train a.csv --out a.csv").status, 2);
        QCOMPARE(run("compare --vehicle car.json --train a.csv --terms car.json").status, 2);
    }
};

const bool calibrateCommandTest = test::registerQtTest<CalibrateCommandTest>();

} // namespace twintrack

#include "calibrate_command_test.moc"
