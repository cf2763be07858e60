#include "app/compare/overlay_view.h"

#include "app/compare/score_table.h"
#include "app/compare/value_table.h"
#include "app/logs/log_views.h"
#include "app/results/wording.h"
#include "widgets/display_units.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {
namespace {

constexpr const char* residualsKey = "residuals";
constexpr std::array mainMotion{Role::Vx, Role::Vy, Role::YawRate, Role::Roll, Role::Pitch};

const Channel* residualIn(const Review& review, Role role) {
    const auto found = std::find_if(review.residuals.begin(), review.residuals.end(),
                                    [&](const Channel& residual) { return residual.role == role; });
    return found == review.residuals.end() ? nullptr : &*found;
}

/// Adds the dashed model's channel and then the blue one's, where they have it.
template <class Find>
void addSimulatedTraces(Lane& lane, const Comparison& comparison, const Find& find) {
    if (const Channel* channel = comparison.second ? find(comparison.second->review) : nullptr)
        lane.traces.push_back(
            {comparison.second->name, channel->time, channel->values, colours::secondSimulated, true});
    if (const Channel* channel = find(comparison.first.review))
        lane.traces.push_back({comparison.first.name, channel->time, channel->values, colours::simulated});
}

} // namespace

OverlayView::OverlayView(Workbench& workbench)
    : channels_(new QMenu(this)), plot_(new TracePlot), route_(new RouteMap), routeNote_(noteLabel()),
      side_(new QTabWidget), scores_(new ScoreTable(ScoreTable::Detail::Brief)), scoreNote_(noteLabel()),
      worst_(new DataTable), values_(new ValueTable(workbench)) {
    plot_->setObjectName("comparePlot");
    scores_->setObjectName("logScores");
    worst_->setObjectName("worstWindows");
    worst_->setWideColumn(2);
    route_->follow(plot_);
    side_->addTab(withNote(scores_, scoreNote_), tr("Errors"));
    side_->addTab(worst_, tr("Worst windows"));
    side_->addTab(values_, tr("Try values"));
    side_->setDocumentMode(true);

    auto* right = new QSplitter(Qt::Vertical);
    right->addWidget(withNote(route_, routeNote_));
    right->addWidget(side_);
    right->setSizes({5000, 5000});
    addWidget(plot_);
    addWidget(right);
    setSizes({6800, 3200});

    connect(channels_, &QMenu::aboutToShow, this, &OverlayView::listChannels);
    connect(&DisplayUnits::instance(), &DisplayUnits::changed, this, &OverlayView::listWorstWindows);
    connect(worst_, &QTableWidget::itemSelectionChanged, this, [this] {
        if (comparison_ && worst_->currentRow() >= 0) {
            drawTraces();
            plot_->reveal(comparison_->first.review.worstWindows.at(worst_->currentRow()).window);
        }
    });
}

void OverlayView::showComparison(std::shared_ptr<const Comparison> comparison) {
    const bool sameLog =
        comparison_ && comparison && comparison_->first.review.log.hash == comparison->first.review.log.hash;
    comparison_ = std::move(comparison);
    listWorstWindows();
    if (!comparison_) {
        plot_->setLanes({});
        route_->setRoutes({});
        return scores_->showScores({});
    }
    drawTraces();
    if (!sameLog)
        plot_->setTimeRange(std::exchange(savedRange_, std::nullopt).value_or(plot_->extent()));
    drawRoute();

    const Review& review = comparison_->first.review;
    scores_->showScores({review.simulation.scores,
                         comparison_->second ? comparison_->second->review.simulation.scores : std::vector<Score>()});
    const QString use = review.log.use == DataUse::Validation    ? tr("Validation data")
                        : review.log.validationStretches.empty() ? tr("Training data")
                                                                 : tr("Training and validation (green) together");
    scoreNote_->setText(
        tr("%1, %2. Hold keeps each start state.").arg(use, Wording::horizon(review.simulation.window)) +
        (review.beyondTraining.empty() ? QString() : tr(" Orange marks driving beyond the training data.")));
}

void OverlayView::refreshValues() {
    values_->refresh();
}

bool OverlayView::isShown(Role role) const {
    const bool usual = std::find(mainMotion.begin(), mainMotion.end(), role) != mainMotion.end() &&
                       comparison_->first.review.simulation.trace.has(role);
    return chosenChannels_.value(Wording::of(role), usual).toBool();
}

void OverlayView::listChannels() {
    channels_->clear();
    const auto add = [this](const QString& text, const QString& key, bool shown) {
        QAction* action = channels_->addAction(text, this, [this, key](bool wanted) {
            chosenChannels_[key] = wanted;
            drawTraces();
        });
        action->setCheckable(true);
        action->setChecked(shown);
    };
    if (!comparison_)
        return;
    add(tr("Residuals"), residualsKey, chosenChannels_.value(residualsKey, true).toBool());
    channels_->addSeparator();
    for (const RoleInfo& info : roleTable)
        if (comparison_->first.review.log.log.has(info.role))
            add(Wording::of(info.role), Wording::of(info.role), isShown(info.role));
}

void OverlayView::drawTraces() {
    const Review& review = comparison_->first.review;
    std::vector<Lane> lanes;
    for (const RoleInfo& info : roleTable) {
        if (!review.log.log.has(info.role) || !isShown(info.role))
            continue;
        lanes.push_back(laneOf(*review.log.log.find(info.role)));
        addSimulatedTraces(lanes.back(), *comparison_,
                           [&](const Review& one) { return one.simulation.trace.find(info.role); });
        if (info.role == Role::Vx && comparison_->first.sheet->wiring.speed == Role::Vx)
            lanes.back().title = tr("vx, imposed");
        if (const Channel* residual = residualIn(review, info.role);
            residual != nullptr && chosenChannels_.value(residualsKey, true).toBool())
            lanes.push_back({.title = tr("residual"),
                             .unit = residual->unit,
                             .role = info.role,
                             .traces = {{{}, residual->time, residual->values, colours::residual}},
                             .height = 0.5,
                             .attached = true});
    }
    plot_->setLanes(std::move(lanes));

    std::vector<Band> bands = bandsOf(review.log, {}, colours::masked);
    for (const Stretch stretch : review.beyondTraining)
        bands.push_back({.stretch = stretch, .colour = QColor(0xff, 0x90, 0x00), .strip = true});
    if (worst_->selectionModel()->hasSelection() && worst_->currentRow() >= 0)
        bands.push_back({review.worstWindows.at(worst_->currentRow()).window, QColor(0xff, 0xd0, 0x00, 45)});
    plot_->setBands(std::move(bands));
}

void OverlayView::drawRoute() {
    const std::vector<RouteLine>& routes = comparison_->routes;
    routeNote_->setText(routes.empty() ? tr("This log has no position.")
                                       : tr("Dead-reckoned from speed and yaw rate."));
    routeNote_->setVisible(routes.empty() || comparison_->first.review.deadReckoned);
    route_->setRoutes(routes);
}

void OverlayView::listWorstWindows() {
    std::vector<DataTable::Row> rows;
    if (comparison_) {
        const Review& review = comparison_->first.review;
        for (const WindowError& error :
             std::span(review.worstWindows).first(std::min<std::size_t>(review.worstWindows.size(), 50))) {
            const DisplayUnit unit = DisplayUnits::instance().of(error.channel);
            rows.push_back({momentCell(error.window.start, review.log.log),
                            percentCell(error.share, 1).withToolTip(tr("Of this log's squared error")),
                            unit.after(Wording::of(error.channel)), TableCell(error.rmse * unit.factor, 3)});
        }
    }
    const QSignalBlocker quiet(worst_);
    worst_->clearSelection();
    worst_->setRows({tr("From [s]"), tr("Share [%]"), tr("Mostly in"), tr("RMSE")}, rows);
}

QVariantMap OverlayView::view() const {
    QVariantMap view{{"channels", chosenChannels_}, {"side", side_->currentIndex()}};
    if (const std::optional<Stretch> range = comparison_ ? plot_->timeRange() : savedRange_)
        view.insert({{"from", range->start}, {"to", range->end}});
    return view;
}

void OverlayView::restoreView(const QVariantMap& view) {
    showComparison(nullptr);
    chosenChannels_ = view.value("channels").toMap();
    side_->setCurrentIndex(view.value("side").toInt());
    savedRange_.reset();
    if (view.contains("from"))
        savedRange_ = {view.value("from").toDouble(), view.value("to").toDouble()};
}

} // namespace twintrack
