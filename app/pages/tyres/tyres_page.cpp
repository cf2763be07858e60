#include "app/pages/tyres/tyres_page.h"

#include "app/file_dialogs.h"
#include "app/pages/tyres/coefficient_table.h"
#include "app/pages/tyres/rig_panel.h"
#include "app/pages/tyres/sweep_table.h"
#include "app/pages/tyres/tyre_plots.h"
#include "app/pages/tyres/tyre_table.h"
#include "engine/sheets/tyre/tyre_file.h"
#include "engine/vehicle/car_slots.h"
#include "engine/workflow/project_io.h"
#include "engine/workflow/tyre/fit_tyre.h"
#include "engine/workflow/tyre/mount_tyre.h"
#include "engine/workflow/tyre/tyre_files.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace twintrack {

TyresPage::TyresPage(Workbench& workbench)
    : Page(workbench, "tyres", tr("Tyres")), job_(workbench), sweeps_(new SweepTable(document())),
      rigs_(new RigPanel(workbench)), coefficients_(new CoefficientTable), plots_(new TyrePlots), tyres_(new TyreTable),
      sideTabs_(new QTabWidget), method_(new QComboBox), share_(new QComboBox), notes_(new QPlainTextEdit),
      fit_(primaryButton(tr("Fit"))) {
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(plots_);
    results->addWidget(makeTyreList());
    results->setStretchFactor(0, 1);
    results->setSizes({1000, 215});
    auto* whole = new QSplitter;
    whole->addWidget(makeDataSide());
    whole->addWidget(results);
    whole->setStretchFactor(1, 1);
    whole->setSizes({400, 1000});
    (new QVBoxLayout(content()))->addWidget(whole);

    connect(plots_, &TyrePlots::choiceChanged, this, &TyresPage::refreshSoon);
    connect(tyres_, &TyreTable::choiceChanged, this, &TyresPage::refreshSoon);
    connect(share_, &QComboBox::currentIndexChanged, this, &TyresPage::refreshSoon);
    connect(&job_, &BackgroundJob::runningChanged, this, &TyresPage::refreshSoon);
    connect(coefficients_, &CoefficientTable::edited, this, &TyresPage::editCoefficient);
    connect(coefficients_, &CoefficientTable::editingEnded, &document(), &Document::endMerge);
    connect(rigs_, &RigPanel::added, this, [this] { sideTabs_->setCurrentIndex(0); });
}

QWidget* TyresPage::makeDataSide() {
    auto* addRig = new QPushButton(tr("Add rig data…"));
    connect(addRig, &QPushButton::clicked, this, &TyresPage::askForRigData);
    method_->setObjectName("tyreMethod");
    method_->addItems({tr("All three models"), tr("mf"), tr("mf36"), tr("network")});
    method_->setToolTip(
        tr("mf is the full Magic Formula, mf36 has 36 of its coefficients, and network is a 4-12-2 neural network."));
    fit_->setObjectName("fitTyres");
    connect(fit_, &QPushButton::clicked, this, &TyresPage::fit);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(addRig);
    buttons->addWidget(method_, 1);
    buttons->addWidget(fit_);

    auto* scrolled = new QScrollArea;
    scrolled->setWidgetResizable(true);
    scrolled->setFrameShape(QFrame::NoFrame);
    scrolled->setWidget(rigs_);
    sideTabs_->addTab(sweeps_, tr("Sweeps"));
    sideTabs_->addTab(scrolled, tr("Units and axes"));
    sideTabs_->addTab(coefficients_, tr("Coefficients"));

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(sideTabs_, 1);
    return side;
}

QWidget* TyresPage::makeTyreList() {
    share_->setObjectName("tyreShare");
    for (std::size_t i = 0; i < Names<TyreShare>::names.size(); ++i)
        share_->addItem(TyreTable::titleOf(static_cast<TyreShare>(i)));
    share_->setCurrentIndex(static_cast<int>(TyreShare::Test));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(share_);
    buttons->addStretch();
    const auto addButton = [&](const QString& text, void (TyresPage::*action)()) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
        return button;
    };
    addButton(tr("Open tyre…"), &TyresPage::askForTyres);
    auto* mount = new QPushButton(tr("Put on axle"));
    mount->setMenu(makeAxleMenu());
    buttons->addWidget(mount);
    tyreActions_ << addButton(tr("Export…"), &TyresPage::exportTyre) << addButton(tr("Remove"), &TyresPage::removeTyre);

    notes_->setObjectName("tyreNotes");
    notes_->setReadOnly(true);
    notes_->setFixedHeight(3 * fontMetrics().lineSpacing() + 12);
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(tyres_, 1);
    layout->addWidget(notes_);
    return list;
}

QMenu* TyresPage::makeAxleMenu() {
    auto* menu = new QMenu(this);
    menu->setObjectName("axles");
    const auto add = [&](const QString& text, const std::vector<int>& axles, bool on) {
        return menu->addAction(text, this, [this, axles, on] {
            workbench().attempt([&] {
                document().edit(on ? tr("Put tyre on axle") : tr("Take tyres off"),
                                [&](Project& project) { mountTyre(project, axles, on ? currentTyre() : nullptr); });
            });
        });
    };
    const std::array putOn{add(tr("Front"), {frontAxle}, true), add(tr("Rear"), {rearAxle}, true),
                           add(tr("Both"), {frontAxle, rearAxle}, true)};
    menu->addSeparator();
    QAction* takeOff = add(tr("Take tyres off"), {frontAxle, rearAxle}, false);
    connect(menu, &QMenu::aboutToShow, this, [this, putOn, takeOff] {
        for (QAction* action : putOn)
            action->setEnabled(currentTyre() != nullptr);
        takeOff->setEnabled(!project().tyreLab.mounts.parameters.empty());
    });
    return menu;
}

bool TyresPage::openFiles(const std::vector<std::filesystem::path>& files) {
    const auto allEndIn = [&](const QString& suffix) {
        return std::ranges::all_of(files,
                                   [&](const auto& file) { return QFileInfo(file).suffix().toLower() == suffix; });
    };
    if (allEndIn("tir"))
        openTyres(files);
    else if (allEndIn("tdx"))
        rigs_->add(files);
    else
        return false;
    workbench().showPage(name());
    return true;
}

QVariantMap TyresPage::view() const {
    return {{"plots", plots_->tab()}, {"side", sideTabs_->currentIndex()}, {"share", share_->currentIndex()}};
}

void TyresPage::restoreView(const QVariantMap& view) {
    plots_->setTab(view.value("plots", 0).toInt());
    sideTabs_->setCurrentIndex(view.value("side", 0).toInt());
    share_->setCurrentIndex(
        std::clamp(view.value("share", static_cast<int>(TyreShare::Test)).toInt(), 0, share_->count() - 1));
}

const LabTyre* TyresPage::currentTyre() const {
    const auto row = static_cast<std::size_t>(tyres_->currentRow());
    return row < project().tyreLab.tyres.size() ? project().tyreLab.tyres[row].get() : nullptr;
}

void TyresPage::refresh() {
    const TyreLab& lab = project().tyreLab;
    if (lab.rigs.empty() && lab.tyres.empty() && lab.mounts.parameters.empty()) {
        showNeed(
            tr("Fit a tyre to rig data"),
            tr("Add sweeps of slip angle and slip ratio from CSV, xlsx, .mat, a Tire Test Consortium run or TYDEX.\n"
               "The Magic Formula and a neural network are fitted to them side by side."),
            {{tr("Add rig data…"), [this] { askForRigData(); }},
             {tr("Open a .tir…"), [this] { askForTyres(); }},
             {tr("Try simulated data"), [this] { rigs_->addDemo(); }}});
        return;
    }
    refreshRigData();
    tyres_->display(lab, static_cast<TyreShare>(share_->currentIndex()), points_);
    if (rowToSelect_)
        tyres_->setCurrentCell(std::min(*std::exchange(rowToSelect_, {}), tyres_->rowCount() - 1), 0);
    const LabTyre* current = currentTyre();
    std::vector<TyreCharts::ShownTyre> plotted;
    for (std::size_t i = 0; i < lab.tyres.size(); ++i)
        if (tyres_->isPlotted(*lab.tyres[i]))
            plotted.push_back({lab.tyres[i].get(), i});
    plots_->draw(usedSweeps(lab.rigs), points_, std::move(plotted), current);
    coefficients_->display(current);
    refreshNotes(current);
    fit_->setEnabled(!points_.empty() && !job_.isRunning());
    for (QWidget* action : std::as_const(tyreActions_))
        action->setEnabled(current != nullptr);
}

void TyresPage::refreshRigData() {
    const std::vector<RigEntry>& rigs = project().tyreLab.rigs;
    if (shownRigs_ && std::ranges::equal(rigs, *shownRigs_, [](const RigEntry& a, const RigEntry& b) {
            return a.rig == b.rig && a.used == b.used;
        }))
        return;
    constexpr std::size_t mostScoredLive = 20'000;
    shownRigs_ = rigs;
    const std::vector<RigPoint> points = pointsOf(usedSweeps(rigs));
    fingerprint_ = fingerprintOf(points);
    points_ = thinned(points, mostScoredLive);
    sweeps_->refresh();
    rigs_->refresh();
}

void TyresPage::refreshNotes(const LabTyre* tyre) {
    QStringList notes;
    for (const std::string& line : describeMounts(project()))
        notes << toQString(line);
    if (tyre == nullptr) {
        for (const RigEntry& entry : project().tyreLab.rigs) {
            notes << toQString(entry.source.name + ": " + describeColumns(entry.rig->columns) + '.');
            for (const std::string& note : entry.rig->notes)
                notes.back() += ' ' + toQString(translated(note));
        }
    } else {
        if (tyre->method && tyre->fittedTo != fingerprint_)
            notes.prepend(
                tr("The rig data has changed since this fit, and its scores are of the earlier data. Fit again."));
        const auto outside = std::ranges::count_if(
            points_, [&](const RigPoint& point) { return !validRange(tyre->model).contains(point.input); });
        if (outside > 0)
            notes << tr("%1 of %2 rig points lie outside its range, and are marked under Residuals.")
                         .arg(outside)
                         .arg(points_.size());
        if (std::holds_alternative<NetworkTyre>(tyre->model))
            notes << tr("A network has no coefficients to edit, and is to be trusted only near its training sweeps.");
        for (const std::string& note : tyre->notes)
            notes << toQString(translated(note));
    }
    notes_->setPlainText(notes.join('\n'));
}

void TyresPage::askForRigData() {
    if (auto files = askFilesToOpen(this, tr("Add rig data"),
                                    tr("Rig data (*.csv *.txt *.dat *.xlsx *.mat *.tdx);;All files (*)"));
        !files.empty())
        rigs_->add(std::move(files));
}

void TyresPage::askForTyres() {
    openTyres(askFilesToOpen(this, tr("Open tyre"), tr("Tyres (*.tir *.json);;All files (*)")));
}

void TyresPage::openTyres(const std::vector<std::filesystem::path>& files) {
    for (const std::filesystem::path& file : files)
        workbench().attempt([&] {
            document().edit(tr("Open tyre"),
                            [&](Project& project) { rowToSelect_ = addTyre(project.tyreLab, openTyre(file)); });
        });
}

void TyresPage::fit() {
    std::vector methods{TyreMethod::Mf, TyreMethod::Mf36, TyreMethod::Network};
    if (method_->currentIndex() > 0)
        methods = {methods.at(method_->currentIndex() - 1)};
    job_.start(
        tr("Fitting tyres"),
        [methods, rigs = project().tyreLab.rigs, seed = project().settings.seed](const Job& job) {
            std::vector<LabTyre> fits;
            const double share = 1.0 / static_cast<double>(methods.size());
            for (const TyreMethod method : methods) {
                const double done = share * static_cast<double>(fits.size());
                fits.push_back(fitTyre(rigs, method, seed, job.part(done, done + share)));
            }
            return fits;
        },
        [this](std::vector<LabTyre> fits) { keepFits(std::move(fits)); });
}

void TyresPage::keepFits(std::vector<LabTyre> fits) {
    document().edit(tr("Fit tyres"), [&](Project& project) {
        for (std::size_t i = 0; i < fits.size(); ++i)
            if (const int row = addTyre(project.tyreLab, std::move(fits[i])); i == 0)
                rowToSelect_ = row;
    });
}

void TyresPage::editCoefficient(std::size_t row, double value) {
    const LabTyre* tyre = currentTyre();
    if (tyre == nullptr || !std::holds_alternative<MagicTyre>(tyre->model) ||
        (row == CoefficientKey("LFZO").index && value == 0))
        return; // a scale on its way to 0.8, say
    const QString coefficient = toQString(coefficientTable.at(row).name);
    document().edit(
        tr("Change %1").arg(coefficient),
        [&](Project& project) { setCoefficient(project.tyreLab, tyres_->currentRow(), row, value); },
        "tyre " + coefficient);
}

void TyresPage::exportTyre() {
    const LabTyre tyre = *currentTyre();
    const QString extension = toQString(extensionOf(tyre.model));
    const std::filesystem::path file =
        askFileToSave(this, tr("Export tyre"), tr("Tyre (*%1)").arg(extension), toQString(tyre.name) + extension);
    if (!file.empty())
        workbench().attempt([&] {
            requireOutsideProject(file, project(), document().file());
            saveTyre(tyre, file);
            workbench().showNote(tr("Wrote %1").arg(toQString(file.string())));
        });
}

void TyresPage::removeTyre() {
    document().edit(tr("Remove tyre"), [this](Project& project) {
        project.tyreLab.tyres.erase(project.tyreLab.tyres.begin() + tyres_->currentRow());
    });
}

} // namespace twintrack
