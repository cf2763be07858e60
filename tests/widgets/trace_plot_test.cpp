#include "tests/qt_main/qt_test.h"
#include "tests/support/folders.h"

#include "engine/core/files.h"
#include "widgets/envelope.h"
#include "widgets/mask_layer.h"
#include "widgets/outline.h"
#include "widgets/trace_plot.h"

#include <random>

namespace twintrack {

class TracePlotTest : public QObject {
    Q_OBJECT

    /// 100 s of zeros with one spike at 30 s, and nothing from 60 to 70 s.
    static void showSpikeAndGap(TracePlot& plot) {
        std::vector<double> time(1'000'001);
        std::vector<double> values(time.size());
        for (std::size_t i = 0; i < time.size(); ++i) {
            time[i] = 1e-4 * static_cast<double>(i);
            values[i] = time[i] > 60 && time[i] < 70 ? notANumber : 0;
        }
        values[300'007] = 1;
        plot.setLanes({laneOf(roleChannel(Role::Vy, time, values)), laneOf(roleChannel(Role::Ay, time, values))});
        plot.resize(800, 400);
        plot.show();
        QVERIFY(QTest::qWaitForWindowExposed(&plot));
    }

    static int redPixelsNear(TracePlot& plot, double time) {
        const QImage image = plot.canvas()->grab().toImage();
        int count = 0;
        for (int y = plot.laneRect(0).top(); y < plot.laneRect(0).bottom(); ++y)
            for (int x = qRound(plot.xOf(time)) - 2; x <= qRound(plot.xOf(time)) + 2; ++x)
                count += static_cast<int>(qRed(image.pixel(x, y)) > qBlue(image.pixel(x, y)) + 40);
        return count;
    }

    static QPoint pointAt(const TracePlot& plot, double time, std::size_t lane = 0) {
        return {qRound(plot.xOf(time)), plot.laneRect(lane).center().y()};
    }

    static void drag(TracePlot& plot, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(plot.canvas(), Qt::LeftButton, keys, from);
        QTest::mouseMove(plot.canvas(), to);
        QTest::mouseRelease(plot.canvas(), Qt::LeftButton, keys, to);
    }

private Q_SLOTS:
    void envelopeAgreesWithAPlainSearch() {
        std::mt19937 random(1);
        std::vector<double> values(10'000);
        for (double& value : values)
            value = std::normal_distribution()(random);
        const Envelope envelope(values);
        for (int trial = 0; trial < 500; ++trial) {
            const long begin = static_cast<long>(random() % values.size());
            const long end = begin + 1 + static_cast<long>(random() % (values.size() - begin));
            QCOMPARE(envelope.over(begin, end).low, *std::min_element(values.begin() + begin, values.begin() + end));
            QCOMPARE(envelope.over(begin, end).high, *std::max_element(values.begin() + begin, values.begin() + end));
        }
    }

    void oneSpikeInAMillionShowsAndNanLeavesAGap() {
        TracePlot plot;
        showSpikeAndGap(plot);
        QTRY_VERIFY(redPixelsNear(plot, 30) > plot.laneRect(0).height() * 3 / 4);
        QVERIFY(redPixelsNear(plot, 50) > 0);
        QCOMPARE(redPixelsNear(plot, 65), 0);
    }

    void anOutlineLosesNoSpikeAndMovesNoneByMoreThanAColumn() {
        std::mt19937 random(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<double> time(10 + random() % (trial % 2 == 0 ? 200'000 : 3000));
            for (double moment = 0; double& each : time)
                each = moment += random() % 5000 == 0 ? 500 : static_cast<double>(random() % 3); // gaps and repeats
            std::vector<double> values(time.size());
            const std::size_t spike = random() % time.size();
            values[spike] = 1;
            const TraceView view{
                {time[spike] - 1 - static_cast<double>(random() % 100'000), time.back() + 1}, {0, 1}, {0, 0, 300, 100}};
            const QPolygonF line = outlineOf(time, Envelope(values), view).lines.at(0);
            const QPointF top = std::ranges::min(line, {}, &QPointF::y);
            QCOMPARE(top.y(), 0.0);
            QVERIFY(std::abs(top.x() - 300 * (time[spike] - view.times.start) / view.times.length()) <= 1.001);
            QVERIFY(line.size() <= 4 * 2 * 300 + 8);
        }
    }

    void zoomSurvivesNewLanesAndStaysWithinTheData() {
        TracePlot plot;
        showSpikeAndGap(plot);
        plot.setTimeRange({-5, 15});
        plot.setLanes({plot.lanes().front()});
        QVERIFY(plot.timeRange() == (Stretch{0, 20}));
        QTest::keyClick(plot.canvas(), Qt::Key_Home);
        QVERIFY(plot.timeRange() == plot.extent());
    }

    void masksAreDraggedResizedAndDeleted() {
        TracePlot plot;
        auto* layer = new MaskLayer(&plot);
        showSpikeAndGap(plot);
        std::vector<Mask> masks;
        connect(layer, &MaskLayer::created, [&](const Mask& mask) { masks.push_back(mask); });
        connect(layer, &MaskLayer::resized, [&](int index, Stretch stretch) { masks.at(index).stretch = stretch; });
        connect(layer, &MaskLayer::deleted, [&](int index) { masks.erase(masks.begin() + index); });

        drag(plot, pointAt(plot, 40), pointAt(plot, 20));
        drag(plot, pointAt(plot, 80, 1), pointAt(plot, 90, 1), Qt::ControlModifier);
        QCOMPARE(masks.size(), 2U);
        QCOMPARE(qRound(masks[0].stretch.start), 20);
        QVERIFY(!masks[0].channel && masks[1].channel == Role::Ay);

        layer->setMasks(masks);
        drag(plot, pointAt(plot, 40), pointAt(plot, 50));
        QCOMPARE(qRound(masks[0].stretch.end), 50);

        layer->setMasks(masks);
        QTest::mouseClick(plot.canvas(), Qt::LeftButton, {}, pointAt(plot, 30));
        QTest::keyClick(plot.canvas(), Qt::Key_Delete);
        QCOMPARE(masks.size(), 1U);
        QVERIFY(masks[0].channel == Role::Ay);
    }

    void exportsEachFormat() {
        TracePlot plot;
        showSpikeAndGap(plot);
        const test::ScratchFolder folder;
        for (const auto& [name, mark] : {std::pair("a.png", "PNG"), {"a.svg", "<polyline"}, {"a.pdf", "%PDF"}}) {
            plot.exportImage(folder / name);
            QVERIFY2(readFile(folder / name).contains(mark), name);
        }
        QVERIFY_THROWS_EXCEPTION(InputError, plot.exportImage(folder / "a.csv"));
    }
};

const bool tracePlotTest = test::registerQtTest<TracePlotTest>();

} // namespace twintrack

#include "trace_plot_test.moc"
