// Times the real window. Each figure is printed as a line of JSON, for speed_table.py.
#include "tests/app/window_driver.h"

#include "app/shell/theme.h"
#include "engine/core/statistics.h"
#include "widgets/mask_layer.h"

#include <print>

namespace twintrack {
namespace {

void printFigure(std::string_view name, double milliseconds) {
    std::println(R"({{"name": "{}", "ms": {:.1f}}})", name, milliseconds);
    std::fflush(stdout);
}

double millisecondsOf(const QElapsedTimer& clock) {
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// The longest time for which the event loop did not turn.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&tick_, &QTimer::timeout, [this] {
            longest_ = std::max(longest_, millisecondsOf(sinceTick_));
            sinceTick_.start();
        });
        sinceTick_.start();
        tick_.setTimerType(Qt::PreciseTimer);
        tick_.start(1);
    }

    [[nodiscard]] double longest() const { return longest_; }

private:
    QTimer tick_;
    QElapsedTimer sinceTick_;
    double longest_ = 0;
};

/// Slow waves under noise, with ten million samples each.
std::vector<Lane> eightLongLanes() {
    constexpr int count = 10'000'000;
    std::vector<double> seconds(count);
    for (int i = 0; i < count; ++i)
        seconds[i] = i / 1000.0;
    const Samples time(std::move(seconds));
    std::minstd_rand random(1);
    std::vector<Lane> lanes;
    for (int lane = 1; lane <= 8; ++lane) {
        std::vector<double> values(count);
        for (int i = 0; i < count; ++i)
            values[i] = std::sin(time[i] * lane / 300) + std::uniform_real_distribution(-0.2, 0.2)(random);
        lanes.push_back({QString::number(lane), "m/s", {}, {{"real", time, std::move(values)}}});
    }
    return lanes;
}

} // namespace

class WindowBenchmark : public test::WindowDriver {
    Q_OBJECT

    /// The median time of an action and the painting that it causes.
    static void timeFrames(std::string_view name, const std::function<void(int)>& action) {
        std::vector<double> times;
        for (int frame = 0; frame < 40; ++frame) {
            QElapsedTimer clock;
            clock.start();
            action(frame);
            for (int turn = 0; turn < 3; ++turn) // a replot is queued, and itself queues the paint event
                QApplication::processEvents();
            times.push_back(millisecondsOf(clock));
        }
        printFigure(name, median(times));
    }

    static void timeStep(std::string_view name, const std::function<void()>& step) {
        QElapsedTimer clock;
        clock.start();
        const StallWatch watch;
        step();
        printFigure(name, millisecondsOf(clock));
        printFigure(std::format("stall in {}", name), watch.longest());
    }

private Q_SLOTS:
    static void frames() {
        TracePlot plot;
        plot.resize(1600, 900);
        plot.setLanes(eightLongLanes());
        plot.show();
        QVERIFY(QTest::qWaitForWindowExposed(&plot));
        timeFrames("zoom", [&](int frame) { plot.setTimeRange({0, plot.extent().end * std::pow(0.9, frame + 1)}); });
        timeFrames("pan", [&](int frame) { plot.setTimeRange({50.0 * frame, 5000 + 50.0 * frame}); });
        new MaskLayer(&plot);
        const QPoint start = plot.laneRect(0).center();
        QTest::mousePress(plot.canvas(), Qt::LeftButton, {}, start);
        timeFrames("mask-drag", [&](int frame) { QTest::mouseMove(plot.canvas(), start + QPoint(9 * frame + 9, 0)); });
    }

    void anHour() {
        const test::ScratchFolder folder;
        test::Drive drive = test::windingDrive(3600, 100);
        drive.addNoise(1);
        const std::filesystem::path log = folder.write("hour.csv", drive.csv());
        applyTheme();
        timeStep("start", [&] { openWindow(); });
        timeStep("load", [&] { open({log}); });
        timeStep("clean", [&] { showPage("clean"); });
        timeStep("mask", [&] { drag(400, 600); });
        showPage("train");
        type("wheelbase", "2.7");
        timeStep("train", [&] { click("trainAll"); });
        QCOMPARE(project().runs.size(), 1U);
        timeStep("sheet", [&] { showPage("sheet"); });
        timeStep("compare", [&] { showPage("compare"); });
        chooseFile(folder / "hour");
        trigger("save");
        window->workbench().document().edit("Rename", [](Project& changed) { changed.vehicle.name = "Renamed"; });
        settle();
        timeStep("save", [&] { trigger("save"); });
        openWindow();
        timeStep("reopen", [&] { open({folder / "hour.twintrack"}); });
        QCOMPARE(project().vehicle.name, "Renamed");
    }
};

const bool windowBenchmark = test::registerQtTest<WindowBenchmark>();

} // namespace twintrack

#include "window_benchmark.moc"
