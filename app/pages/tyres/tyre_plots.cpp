#include "app/pages/tyres/tyre_plots.h"

#include "widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGridLayout>
#include <QTabBar>

namespace twintrack {
namespace {

enum class TyreTab : std::uint8_t { PureSlip, CombinedSlip, Ellipse, AgainstLoad, Residuals };

} // namespace

TyrePlots::TyrePlots()
    : tabs_(new QTabBar), filters_{{{&TyreInput::load, tr("All loads"), tr("%1 N"), 1},
                                    {&TyreInput::camber, tr("All cambers"), tr("%1° camber"), rigDegree},
                                    {&TyreInput::pressure, tr("All pressures"), tr("%1 kPa"), 1000}}} {
    tabs_->setObjectName("plotTabs");
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    for (const QString& title :
         {tr("Pure slip"), tr("Combined slip"), tr("Friction ellipse"), tr("Against load"), tr("Residuals")})
        tabs_->addTab(title);
    connect(tabs_, &QTabBar::currentChanged, this, &TyrePlots::choiceChanged);
    auto* choices = new QHBoxLayout;
    choices->addWidget(tabs_, 1);
    for (Filter& filter : filters_) {
        filter.box = new QComboBox;
        filter.box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(filter.box, &QComboBox::activated, this, &TyrePlots::choiceChanged);
        choices->addWidget(filter.box);
    }
    auto* grid = new QGridLayout;
    for (int i = 0; i < static_cast<int>(plots_.size()); ++i) {
        plots_.at(i) = new XyPlot;
        plots_.at(i)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(plots_.at(i), i / 2, i % 2);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choices);
    layout->addLayout(grid, 1);
}

int TyrePlots::tab() const {
    return tabs_->currentIndex();
}

void TyrePlots::setTab(int tab) {
    tabs_->setCurrentIndex(tab);
}

void TyrePlots::apply(const Filter& filter, std::span<const Sweep* const> all, std::vector<const Sweep*>& kept) {
    const std::vector<double> levels = heldLevels(all, filter.input);
    QStringList texts{filter.all};
    for (const double level : levels)
        texts << filter.level.arg(
            QString::number(std::round(10 * level / filter.unit) / 10 + 0.0, 'f', filter.unit < 1 ? 1 : 0));
    if (filter.box->property("levels").toStringList() != texts) {
        // Curves at several loads lie apart. Those at several cambers or pressures would hide each other.
        const int former = static_cast<int>(texts.indexOf(filter.box->currentText()));
        const bool single = filter.input != &TyreInput::load && levels.size() > 1;
        const std::size_t usual = filter.input == &TyreInput::camber ? nearestLevel(levels, 0) : levels.size() / 2;
        const bool wasChosen = filter.box->count() > 2 && former >= 0;
        filter.box->setProperty("levels", texts);
        filter.box->clear();
        filter.box->addItems(texts);
        filter.box->setCurrentIndex(wasChosen ? former : single ? static_cast<int>(usual) + 1 : 0);
    }
    filter.box->setVisible(levels.size() > 1);
    if (const int chosen = filter.box->currentIndex() - 1; chosen >= 0)
        std::erase_if(kept, [&](const Sweep* sweep) {
            return static_cast<int>(nearestLevel(levels, sweep->held.*filter.input)) != chosen;
        });
}

void TyrePlots::draw(std::span<const Sweep* const> sweeps, std::span<const RigPoint> points,
                     std::vector<TyreCharts::ShownTyre> tyres, const LabTyre* current) {
    std::vector<const Sweep*> swept;
    std::ranges::copy_if(sweeps, std::back_inserter(swept), [](const Sweep* sweep) { return sweep->swept != nullptr; });
    const std::vector<Sweep> planned =
        swept.empty() && current != nullptr ? plannedSweeps(current->model) : std::vector<Sweep>();
    for (const Sweep& sweep : planned)
        swept.push_back(&sweep);

    const auto shown = static_cast<TyreTab>(tab());
    TyreCharts maker{swept, heldLevels(swept, &TyreInput::load), std::move(tyres)};
    for (const Filter& filter : filters_) {
        if (shown == TyreTab::Residuals || (shown == TyreTab::AgainstLoad && filter.input == &TyreInput::load))
            filter.box->hide();
        else
            apply(filter, swept, maker.sweeps);
    }

    std::vector<Chart> charts;
    switch (shown) {
    case TyreTab::PureSlip:
        charts = maker.pureSlip();
        break;
    case TyreTab::CombinedSlip:
        charts = maker.combinedSlip();
        break;
    case TyreTab::Ellipse:
        charts = maker.frictionEllipse();
        break;
    case TyreTab::AgainstLoad:
        charts = maker.againstLoad();
        break;
    case TyreTab::Residuals:
        if (current != nullptr && !points.empty())
            charts = TyreCharts::residuals(*current, points);
        else
            charts.push_back({tr("Residuals need rig data and a tyre")});
        break;
    }
    for (std::size_t i = 0; i < plots_.size(); ++i) {
        plots_[i]->setVisible(i < charts.size());
        if (i < charts.size())
            plots_[i]->setChart(std::move(charts[i]));
    }
}

} // namespace twintrack
