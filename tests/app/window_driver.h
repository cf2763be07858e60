#pragma once

#include "tests/qt_main/qt_test.h"
#include "tests/support/drive.h"
#include "tests/support/folders.h"

#include "app/shell/main_window.h"
#include "widgets/labels.h"
#include "widgets/trace_plot.h"

#include <QtWidgets>

namespace twintrack::test {

/// The base of tests that work the real window as a user would.
class WindowDriver : public QObject {
protected:
    void openWindow() {
        window = std::make_unique<MainWindow>();
        window->resize(1366, 768);
        window->show();
        QVERIFY(QTest::qWaitForWindowExposed(window.get()));
    }

    [[nodiscard]] const Project& project() const { return window->workbench().document().project(); }

    template <class Widget>
    [[nodiscard]] Widget* child(const QString& name = {}) const {
        return window->findChild<Widget*>(name);
    }

    /// Waits until no job runs and the pages are refreshed.
    void settle() const {
        const QDeadlineTimer deadline(std::chrono::minutes(4));
        for (int calm = 0; calm < 3 && !deadline.hasExpired();) {
            QTest::qWait(2);
            calm = window->workbench().runningJobs().isEmpty() ? calm + 1 : 0;
        }
    }

    void click(const QString& name) const {
        QTest::mouseClick(child<QAbstractButton>(name), Qt::LeftButton, {}, {8, 8});
        settle();
    }

    void open(const std::vector<std::filesystem::path>& files) const {
        window->openFiles(files);
        settle();
    }

    void undo() const {
        window->workbench().document().undoStack().undo();
        settle();
    }

    void showPage(const QString& name) const {
        window->workbench().showPage(name);
        settle();
    }

    /// Has `answer` deal with the next modal dialog of this kind.
    template <class Dialog>
    void onDialog(const std::function<void(Dialog&)>& answer) {
        auto* poll = new QTimer(this);
        connect(poll, &QTimer::timeout, this, [poll, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                poll->stop();
                answer(*dialog);
            }
        });
        poll->start(5);
    }

    void chooseFile(const std::filesystem::path& file) {
        onDialog<QFileDialog>([file](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(toQString(file.string()));
            static_cast<QDialog&>(dialog).accept();
        });
    }

    void answer(QMessageBox::StandardButton button) {
        onDialog<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
    }

    void trigger(const QString& action) const {
        child<QAction>(action)->trigger();
        settle();
    }

    void type(const QString& field, const QString& text) const {
        child<QLineEdit>(field)->selectAll();
        QTest::keyClicks(child<QLineEdit>(field), text);
        settle();
    }

    [[nodiscard]] QString error() const {
        return child<QLabel>("errorText")->isVisible() ? child<QLabel>("errorText")->text() : QString();
    }

    void openWindingDrive(const test::ScratchFolder& folder) const {
        open({folder.write("drive.csv", test::windingDrive(40, 25).csv())});
        showPage("train");
        type("wheelbase", "2.7");
    }

    void trainQuickly() const {
        QTest::keyClick(child<QComboBox>("method"), Qt::Key_D);
        QTest::keyClick(child<QComboBox>("simulator"), Qt::Key_S);
        click("trainAll");
    }

    /// On the Clean page's plot.
    [[nodiscard]] QPoint pointAt(double time, std::size_t lane = 0) const {
        const auto* plot = child<TracePlot>("cleanPlot");
        return {qRound(plot->xOf(time)), plot->laneRect(lane).top() + 3};
    }

    void drag(double from, double to, Qt::KeyboardModifiers keys = {}, std::size_t lane = 0) const {
        QWidget* canvas = child<TracePlot>("cleanPlot")->canvas();
        QTest::mousePress(canvas, Qt::LeftButton, keys, pointAt(from, lane));
        QTest::mouseMove(canvas, pointAt(to, lane));
        QTest::mouseRelease(canvas, Qt::LeftButton, keys, pointAt(to, lane));
        settle();
    }

    std::unique_ptr<MainWindow> window;
};

} // namespace twintrack::test
