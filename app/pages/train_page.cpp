#include "app/pages/train_page.h"

#include "app/simulator/consent.h"
#include "app/train/method_form.h"
#include "app/train/refit_button.h"
#include "app/train/training_monitor.h"
#include "app/train/training_tables.h"
#include "app/train/vehicle_form.h"
#include "engine/workflow/lab/planar_calibration.h"
#include "engine/workflow/review.h"
#include "engine/workflow/train.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {

TrainPage::TrainPage(Workbench& workbench)
    : Page(workbench, "train", tr("Train")), vehicle_(new VehicleForm(workbench)), method_(new MethodForm(document())),
      train_(primaryButton(tr("Train"))), cancel_(new QPushButton(tr("Cancel"))),
      next_(new QPushButton(tr("Next: Compare"))), bar_(new QProgressBar), status_(plainLabel()), phases_(makePhases()),
      tabs_(new QTabWidget), monitor_(new TrainingMonitor), priors_(new PriorTable(workbench)),
      terms_(new TermTable(document())), runs_(new RunTable(document())), job_(workbench) {
    tabs_->addTab(monitor_, tr("Progress"));
    tabs_->addTab(
        withNote(priors_,
                 tr("Type over a grey default, or clear a cell to return to it. A value is the prior of a free "
                    "parameter, and the value itself of a fixed one. Compare shows its effect at once.")),
        tr("Parameters"));
    tabs_->addTab(
        withNote(terms_,
                 tr("Cross-validation within the training logs switches each term on or off, unless you force it. "
                    "Its worth is how much greater the cross-validated error is without it.")),
        tr("Terms"));
    tabs_->addTab(
        withNote(runs_,
                 tr("Every run is kept. Compare overlays any two, and Sheet sets their parameters side by side.")),
        tr("Runs"));

    auto* forms = new QWidget;
    forms->setFixedWidth(23 * fontMetrics().height());
    auto* left = new QVBoxLayout(forms);
    left->setContentsMargins(4, 0, 12, 0);
    left->setSpacing(18);
    left->addWidget(vehicle_);
    left->addWidget(method_);
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->addLayout(makeControls());
    right->addWidget(phases_);
    right->addWidget(tabs_, 1);
    auto* row = new QHBoxLayout(content());
    row->addWidget(forms);
    row->addLayout(right, 1);

    connect(tabs_, &QTabWidget::currentChanged, this, &TrainPage::refreshSoon);
    connect(&job_, &BackgroundJob::runningChanged, this, &TrainPage::refreshSoon);
    connect(&job_, &BackgroundJob::progressed, this, &TrainPage::showProgress);
    connect(&workbench, &Workbench::refitWanted, this, &TrainPage::startRefit);
}

QLayout* TrainPage::makeControls() {
    train_->setObjectName("trainAll");
    train_->setShortcut(Qt::Key_F5);
    cancel_->setObjectName("cancelTraining");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    connect(train_, &QPushButton::clicked, this, [this] { start(Phase::PostTraining); });
    connect(cancel_, &QPushButton::clicked, &job_, &BackgroundJob::cancel);
    connect(next_, &QPushButton::clicked, this, [this] { workbench().showPage("compare"); });

    auto* progress = new QVBoxLayout;
    progress->setContentsMargins(8, 0, 8, 0);
    progress->setSpacing(2);
    progress->addWidget(status_);
    progress->addWidget(bar_);
    auto* row = new QHBoxLayout;
    row->addWidget(train_);
    row->addWidget(new RefitButton(workbench()));
    row->addWidget(cancel_);
    row->addLayout(progress, 1);
    row->addWidget(next_);
    return row;
}

QWidget* TrainPage::makePhases() {
    auto* box = new QWidget;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(0, 6, 0, 6);
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    const std::array names{tr("1  Pre-training"), tr("2  Baseline"), tr("3  Post-training")};
    for (int phase = 0; phase < std::ssize(names); ++phase) {
        auto* run = new QPushButton(tr("Run"));
        run->setToolTip(tr("Run this phase, after any earlier one that is out of date"));
        connect(run, &QPushButton::clicked, this, [this, phase] { start(static_cast<Phase>(phase)); });
        phaseStates_.at(phase) = noteLabel();
        grid->addWidget(headingLabel(names.at(phase)), phase, 0);
        grid->addWidget(phaseStates_.at(phase), phase, 1);
        grid->addWidget(run, phase, 2);
    }
    return box;
}

void TrainPage::refresh() {
    if (needsLogs())
        return;
    vehicle_->refresh();
    method_->refresh();
    showPhases();
    if (tabs_->currentWidget()->isAncestorOf(priors_))
        priors_->refresh();
    terms_->refresh();
    runs_->refresh();

    const bool running = job_.isRunning();
    train_->setEnabled(!running);
    phases_->setEnabled(!running);
    cancel_->setEnabled(running);
    next_->setEnabled(!project().runs.empty());
    if (running)
        return;
    monitor_->showKept(project());
    bar_->setValue(0);
    if (project().runs.empty())
        return status_->setText(tr("Not trained yet."));
    const TrainingRun& run = *project().runs.back();
    if (run.stages.back().name == unfinishedStage)
        return status_->setText(
            tr("%1 is unfinished. Train goes on from its kept runs.").arg(toQString(translated(run.name))));
    const bool stale = isOutOfDate(run.sheet(), project()) || run.sheet().settings != project().settings;
    status_->setText(stale
                         ? tr("The logs, masks or settings have changed since %1.").arg(toQString(translated(run.name)))
                         : tr("%1 took %2 s.").arg(toQString(translated(run.name)), numberText(run.seconds, 2)));
}

void TrainPage::showPhases() {
    phases_->setVisible(project().settings.method == Method::Pipeline && !lab::calibratesAsPlanar(project()));
    const bool vehicleKnown = vehicle_->problem().isEmpty();
    const auto stateOf = [&](Phase phase, const std::optional<TrainedPhase>& trained, const QString& purpose) {
        return trained && vehicleKnown && isCurrent(project(), phase) ? toQString(translated(trained->summary))
                                                                      : purpose;
    };
    const Networks& networks = *project().networks;
    phaseStates_[0]->setText(stateOf(Phase::Pretraining, networks.pretraining,
                                     tr("To do: learns suspension motion from virtual vehicles of many kinds.")));
    phaseStates_[1]->setText(stateOf(Phase::Baseline, networks.baseline,
                                     tr("To do: learns the dynamics of the most similar virtual vehicle.")));
    phaseStates_[2]->setText(tr("Tailors the baseline to your logs, with the simulator in the loop."));
}

void TrainPage::showProgress(const Progress& progress) {
    bar_->setValue(qRound(progress.fraction * bar_->maximum()));
    status_->setText(job_.status());
    monitor_->add(progress);
}

void TrainPage::start(Phase last) {
    if (const QString problem = vehicle_->problem(); !problem.isEmpty())
        return workbench().showError(problem);
    Consent consent;
    if (last == Phase::PostTraining && project().settings.simulator == externalName) {
        if (!project().simulator)
            return workbench().showPage("simulator");
        if (!agreesToRun(this, *project().simulator))
            return;
        consent = {true, [this, serial = trainings_ + 1](const Calibration& soFar) {
                       QMetaObject::invokeMethod(
                           this,
                           [=, this] {
                               if (serial == trainings_)
                                   keep(soFar);
                           },
                           Qt::QueuedConnection);
                   }};
    }
    beginTraining();
    job_.start(
        tr("Training"),
        [snapshot = project(), last, consent](const Job& job) { return train(snapshot, last, job, consent); },
        [this](const Calibration& calibration) {
            keep(calibration);
            workbench().showNote(tr("Training is done."));
        });
}

void TrainPage::startRefit() {
    if (job_.isRunning())
        return workbench().showNote(tr("Training is under way."));
    beginTraining();
    job_.start(
        tr("Refitting"), [snapshot = project()](const Job& job) { return refit(snapshot, job); },
        [this](const Calibration& calibration) {
            keep(calibration);
            workbench().showPage("compare");
        });
}

void TrainPage::beginTraining() {
    ++trainings_;
    document().endMerge();
    workbench().showError({});
    monitor_->clear();
    tabs_->setCurrentWidget(monitor_);
    status_->setText(tr("Starting…"));
}

void TrainPage::keep(const Calibration& calibration) {
    document().edit(tr("Train"), [&](Project& changed) { keepCalibration(changed, calibration); }, "training");
}

QVariantMap TrainPage::view() const {
    return {{"tab", tabs_->currentIndex()}};
}

void TrainPage::restoreView(const QVariantMap& view) {
    ++trainings_;
    monitor_->clear();
    tabs_->setCurrentIndex(view.value("tab").toInt());
}

} // namespace twintrack
