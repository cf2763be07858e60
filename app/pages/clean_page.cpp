#include "app/pages/clean_page.h"

#include "app/clean/channel_list.h"
#include "app/clean/findings_panel.h"
#include "app/clean/steps_panel.h"
#include "app/clean/stretches_panel.h"
#include "app/logs/log_views.h"
#include "app/train/refit_button.h"
#include "engine/log/summary.h"
#include "widgets/display_units.h"
#include "widgets/labels.h"
#include "widgets/mask_layer.h"

#include <QAction>
#include <QtWidgets>

namespace twintrack {
namespace {

/// The channel as a step leaves it, over what it was before, if the step changes it.
Lane comparedLane(const Channel& channel, const std::optional<StepsPanel::Comparison>& comparison) {
    const Channel* after = comparison && channel.role ? comparison->after.find(*channel.role) : nullptr;
    const Channel* before = after ? comparison->before.find(*channel.role) : nullptr;
    Lane lane = laneOf(after ? *after : channel);
    const auto same = [](const Samples& a, const Samples& b) {
        return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(double)) == 0; // NaN too
    };
    if (before && !(same(before->values, after->values) && same(before->time, after->time))) {
        lane.traces.front().name = CleanPage::tr("after");
        lane.traces.insert(lane.traces.begin(),
                           {CleanPage::tr("before"), before->time, before->values, colours::muted});
    }
    return lane;
}

} // namespace

CleanPage::CleanPage(Workbench& workbench)
    : Page(workbench, "clean", tr("Clean")), logBox_(new QComboBox), dragMasks_(new QRadioButton(tr("mask"))),
      channels_(new ChannelList), plot_(new TracePlot), masks_(new MaskLayer(plot_)), tasks_(new QTabWidget),
      findings_(new FindingsPanel(document())), stretches_(new StretchesPanel(workbench)),
      steps_(new StepsPanel(workbench)), overviews_(new QTabWidget), route_(new RouteMap), colouring_(new QComboBox),
      statisticsRange_(noteLabel()), statistics_(new DataTable), statisticsTimer_(new QTimer(this)),
      inspector_(workbench) {
    plot_->setObjectName("cleanPlot");
    auto* whole = new QSplitter;
    whole->addWidget(channels_);
    whole->addWidget(plot_);
    whole->addWidget(makeSidePanels());
    whole->setStretchFactor(1, 1);
    whole->setSizes({150, 560, 400});
    auto* column = new QVBoxLayout(content());
    column->addLayout(makeTopRow());
    column->addWidget(whole, 1);
    connectMasks();
    connectPanels();
}

QLayout* CleanPage::makeTopRow() {
    logBox_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    logBox_->setMinimumContentsLength(26);
    connect(logBox_, &QComboBox::activated, this, [this](int index) { document().setCurrentLog(index); });
    dragMasks_->setChecked(true);
    auto* dragValidation = new QRadioButton(tr("keep for validation"));
    dragValidation->setObjectName("dragValidation");
    QLabel* hint = noteLabel(tr("Ctrl: one channel. Shift: pan. Wheel: zoom. M: all that is shown."));
    hint->setWordWrap(false);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* next = new QPushButton(tr("Next: Train"));
    connect(next, &QPushButton::clicked, this, [this] { workbench().showPage("train"); });

    auto* row = new QHBoxLayout;
    row->addWidget(logBox_);
    row->addSpacing(16);
    row->addWidget(plainLabel(tr("Drag on the plot to")));
    row->addWidget(dragMasks_);
    row->addWidget(dragValidation);
    row->addSpacing(16);
    row->addWidget(hint, 1);
    row->addWidget(new RefitButton(workbench()));
    row->addWidget(next);
    return row;
}

QWidget* CleanPage::makeSidePanels() {
    tasks_->addTab(findings_, {});
    tasks_->addTab(stretches_, {});
    tasks_->addTab(steps_, {});

    auto* map = new QWidget;
    auto* mapColumn = new QVBoxLayout(map);
    colouring_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    mapColumn->addWidget(route_, 1);
    mapColumn->addWidget(colouring_);
    auto* numbers = new QWidget;
    auto* numbersColumn = new QVBoxLayout(numbers);
    statistics_->setObjectName("statistics");
    statistics_->setWideColumn(0);
    numbersColumn->addWidget(statisticsRange_);
    numbersColumn->addWidget(statistics_, 1);
    overviews_->addTab(map, tr("Route"));
    overviews_->addTab(numbers, tr("Statistics"));

    auto* side = new QSplitter(Qt::Vertical);
    side->addWidget(tasks_);
    side->addWidget(overviews_);
    side->setSizes({560, 440});
    return side;
}

void CleanPage::connectMasks() {
    connect(masks_, &MaskLayer::created, this, &CleanPage::addStretch);
    QAction* takeShown = plot_->addAction(tr("Mask or keep all that is shown"), QKeySequence(Qt::Key_M), this,
                                          [this] { addStretch({plot_->timeRange()}); });
    takeShown->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(masks_, &MaskLayer::resized, this, [this](int index, Stretch stretch) {
        editCurrentLog(document(), tr("Resize a mask"),
                       [&](LogEntry& entry) { entry.cleaned.masks.at(index).stretch = stretch; });
    });
    connect(masks_, &MaskLayer::deleted, this, [this](int index) {
        selectMask(-1);
        editCurrentLog(document(), tr("Delete a mask"),
                       [&](LogEntry& entry) { entry.cleaned.masks.erase(entry.cleaned.masks.begin() + index); });
    });
    connect(masks_, &MaskLayer::selectionChanged, this, &CleanPage::selectMask);
    connect(stretches_, &StretchesPanel::chosen, this, [this](Stretch stretch, int mask) {
        masks_->setSelected(mask);
        if (mask >= 0 && shown_.masks.at(mask).channel)
            channels_->tick(*shown_.masks.at(mask).channel);
        plot_->reveal(stretch);
        showStatistics();
    });
}

void CleanPage::connectPanels() {
    route_->follow(plot_);
    statisticsTimer_->setSingleShot(true);
    statisticsTimer_->setInterval(120); // not for every step of a zoom
    connect(statisticsTimer_, &QTimer::timeout, this, &CleanPage::showStatistics);
    connect(plot_, &TracePlot::timeRangeChanged, statisticsTimer_, qOverload<>(&QTimer::start));
    connect(overviews_, &QTabWidget::currentChanged, this, &CleanPage::showStatistics);
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, &CleanPage::showStatistics);
    connect(colouring_, &QComboBox::activated, this, &CleanPage::showColouring);
    connect(channels_, &ChannelList::ticksChanged, this, &CleanPage::showLanes);
    connect(tasks_, &QTabWidget::currentChanged, this, &CleanPage::showLanes);
    connect(steps_, &StepsPanel::comparisonChanged, this, &CleanPage::showLanes);
    connect(steps_, &StepsPanel::channelChosen, channels_, &ChannelList::tick);
    connect(&inspector_, &LogInspector::inspected, this, &CleanPage::refreshSoon);
    connect(findings_, &FindingsPanel::chosen, this, [this](const Finding& finding) {
        if (finding.channel)
            channels_->tick(*finding.channel);
        plot_->reveal(finding.stretch);
    });
}

QVariantMap CleanPage::view() const {
    const Stretch range = restoredRange_.value_or(plot_->timeRange());
    return {{"channels", channels_->tickedNames()}, {"start", range.start}, {"end", range.end}};
}

void CleanPage::restoreView(const QVariantMap& view) {
    shown_ = {};
    channels_->setLog({});
    channels_->setTickedNames(view["channels"].toStringList());
    restoredRange_.reset();
    if (!channels_->tickedNames().isEmpty())
        restoredRange_ = {view["start"].toDouble(), view["end"].toDouble()};
}

void CleanPage::refresh() {
    if (needsLogs())
        return;
    logBox_->clear();
    for (const LogEntry& other : project().logs)
        logBox_->addItem(toQString(other.cleaned.log.name));
    logBox_->setCurrentIndex(static_cast<int>(document().currentLog()));

    const LogEntry& entry = project().logs.at(document().currentLog());
    const CleanedLog previous = std::exchange(shown_, entry.cleaned);
    if (!shareSamples(shown_.log, previous.log))
        showLog(shown_.log);
    if (const auto range = std::exchange(restoredRange_, std::nullopt))
        plot_->setTimeRange(*range);
    else if (shown_.hash != previous.hash)
        plot_->fit();

    inspector_.update();
    std::optional<std::vector<Finding>> open;
    if (const Inspection* inspection = inspector_.of(entry))
        open = openFindings(inspection->findings, shown_.masks, entry.rejected);
    plot_->setBands(bandsOf(shown_, open.value_or(std::vector<Finding>()), Qt::transparent));
    masks_->setMasks(shown_.masks);
    tasks_->setTabText(0, open ? tr("Findings (%1)").arg(open->size()) : tr("Findings"));
    tasks_->setTabText(1, tr("Masks (%1)").arg(shown_.masks.size() + shown_.validationStretches.size()));
    tasks_->setTabText(2, tr("Steps (%1)").arg(entry.steps.size()));
    findings_->showFindings(entry, std::move(open));
    stretches_->showStretches(shown_);
    steps_->showSteps(entry);
    if (maskToSelect_ >= 0)
        selectMask(std::exchange(maskToSelect_, -1));
    showStatistics();
}

void CleanPage::showLog(const Log& log) {
    channels_->setLog(log);
    showLanes();
    const QString colouredBy = colouring_->currentText();
    colouring_->clear();
    for (const Channel& channel : log.channels)
        colouring_->addItem(tr("Coloured by %1").arg(toQString(channel.name)));
    colouring_->setCurrentText(tr("Coloured by %1").arg("vx"));
    colouring_->setCurrentText(colouredBy);
    std::vector<RouteLine> route = routeOf(log);
    overviews_->setTabVisible(0, !route.empty());
    route_->setRoutes(std::move(route));
    showColouring();
}

void CleanPage::showLanes() {
    static const std::optional<StepsPanel::Comparison> noComparison;
    std::vector<Lane> lanes;
    for (const std::size_t index : channels_->ticked())
        lanes.push_back(comparedLane(shown_.log.channels.at(index),
                                     tasks_->currentWidget() == steps_ ? steps_->comparison() : noComparison));
    plot_->setLanes(std::move(lanes));
    showStatistics();
}

void CleanPage::showColouring() {
    route_->setColouring(shown_.log.channels.at(colouring_->currentIndex()));
}

void CleanPage::showStatistics() {
    if (!statistics_->isVisibleTo(content()))
        return;
    const int mask = masks_->selected();
    const bool ofMask = mask >= 0 && mask < std::ssize(shown_.masks);
    const Stretch range = ofMask ? shown_.masks[mask].stretch : plot_->timeRange();
    statisticsRange_->setText(
        (ofMask ? tr("The selected mask, %1 to %2 s") : tr("In view and not masked, %1 to %2 s"))
            .arg(momentCell(range.start, shown_.log).text, momentCell(range.end, shown_.log).text));
    std::vector<DataTable::Row> rows;
    for (const std::size_t index : channels_->ticked()) {
        const Channel& channel = shown_.log.channels.at(index);
        const DisplayUnit unit = DisplayUnits::instance().of(channel.unit, channel.role);
        const RangeStatistics numbers = statisticsOf(channel, range, ofMask ? std::span<const Mask>() : shown_.masks);
        const QString title = unit.after(toQString(channel.name));
        DataTable::Row row{
            TableCell(title).withToolTip(tr("%1: %2 samples").arg(title, QString::number(numbers.samples)))};
        for (const double value : {numbers.minimum, numbers.maximum, numbers.mean, numbers.deviation})
            row.emplace_back(value * unit.factor, 3);
        rows.push_back(std::move(row));
    }
    statistics_->setRows({tr("Channel"), tr("Min"), tr("Max"), tr("Mean"), tr("SD")}, rows);
}

void CleanPage::addStretch(Mask mask) {
    if (dragMasks_->isChecked()) {
        mask.reason = translatable("by hand");
        maskToSelect_ = static_cast<int>(shown_.masks.size());
        editCurrentLog(document(), tr("Mask a stretch"), [&](LogEntry& entry) { entry.cleaned.masks.push_back(mask); });
    } else if (shown_.use == DataUse::Validation) {
        workbench().showNote(tr("All of this log is kept for validation already."));
    } else {
        editCurrentLog(document(), tr("Keep a stretch for validation"), [&](LogEntry& entry) {
            std::vector<Stretch>& stretches = entry.cleaned.validationStretches;
            stretches.push_back(mask.stretch);
            stretches = united(stretches);
        });
        tasks_->setCurrentWidget(stretches_);
    }
}

void CleanPage::selectMask(int index) {
    masks_->setSelected(index);
    stretches_->selectMask(index);
    if (index >= 0)
        tasks_->setCurrentWidget(stretches_);
    showStatistics();
}

} // namespace twintrack
