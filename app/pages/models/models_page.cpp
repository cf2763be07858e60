#include "app/pages/models/models_page.h"

#include "app/file_dialogs.h"
#include "app/pages/models/model_plots.h"
#include "app/pages/models/model_table.h"
#include "app/pages/models/term_editor.h"
#include "engine/core/files.h"
#include "engine/workflow/demo.h"
#include "engine/workflow/lab/compare_models.h"
#include "engine/workflow/lab/header_export.h"
#include "engine/workflow/project_io.h"
#include "widgets/labels.h"
#include "widgets/number_box.h"

#include <QtWidgets>

namespace twintrack {

ModelsPage::ModelsPage(Workbench& workbench)
    : Page(workbench, "models", tr("Models")), job_(workbench), table_(new ModelTable), errors_(new ModelErrorPlots),
      paths_(new ModelPathPlot), terms_(new TermEditor), tabs_(new QTabWidget),
      horizon_(numberBox(lab::shortestHorizon, lab::longestHorizon, 2, tr(" s"))),
      train_(primaryButton(tr("Train ticked models"))), export_(new QPushButton(tr("Export C++ header…"))),
      status_(plainLabel()), notes_(noteLabel()) {
    tabs_->setObjectName("modelTabs");
    notes_->setObjectName("modelNotes");
    tabs_->addTab(errors_, tr("Errors"));
    tabs_->addTab(paths_, tr("Paths"));
    tabs_->addTab(terms_, tr("Equations"));
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(withNote(table_, notes_));
    parts->addWidget(tabs_);
    parts->setStretchFactor(1, 1);
    parts->setSizes({19 * fontMetrics().height(), 1000});
    auto* column = new QVBoxLayout(content());
    column->addLayout(makeControls());
    column->addWidget(parts, 1);

    connect(table_, &ModelTable::choiceChanged, this, &ModelsPage::refreshSoon);
    connect(&job_, &BackgroundJob::runningChanged, this, &ModelsPage::refreshSoon);
    connect(&job_, &BackgroundJob::progressed, this, [this] { status_->setText(job_.status()); });
    connect(terms_, &TermEditor::edited, this, [this](const QString& library) {
        changeSettings(tr("Change the terms"),
                       [&](lab::Settings& settings) { settings.library = library.toStdString(); });
    });
}

QLayout* ModelsPage::makeControls() {
    train_->setObjectName("trainModels");
    export_->setObjectName("exportModel");
    horizon_->setObjectName("modelHorizon");
    horizon_->setSingleStep(0.5);
    horizon_->setToolTip(tr("The length of the runs that are fitted and scored"));
    status_->setObjectName("modelStatus");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(train_, &QPushButton::clicked, this, &ModelsPage::train);
    connect(export_, &QPushButton::clicked, this, &ModelsPage::exportHeader);
    connect(horizon_, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        changeSettings(tr("Change the horizon"), [&](lab::Settings& settings) { settings.horizon = seconds; });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(train_);
    row->addSpacing(6);
    row->addWidget(plainLabel(tr("Horizon")));
    row->addWidget(horizon_);
    row->addSpacing(6);
    row->addWidget(status_, 1);
    row->addWidget(export_);
    return row;
}

bool ModelsPage::needsVehicleOrLogs() {
    if (lab::labOf(project()).results)
        return false;
    if (project().logs.empty())
        showNeed(
            tr("Compare models for a controller"),
            tr("Seven models, from kinematics to neural networks, are trained on the same logs and scored for accuracy "
               "and speed.\nThey suit cars, and vehicles that steer to 90° and beyond."),
            {{tr("Add logs…"), [this] { workbench().askForLogs(); }},
             {tr("Try a simulated bumper car"), [this] { openDemo(); }}});
    else if (project().vehicle.wheelbase == 0)
        showNeed(tr("This page needs the vehicle's wheelbase"),
                 tr("Enter it on the Train page, with the driven axle if you know it."),
                 {{tr("Go to Train"), [this] { workbench().showPage("train"); }}});
    return project().logs.empty() || project().vehicle.wheelbase == 0;
}

void ModelsPage::refresh() {
    if (needsVehicleOrLogs())
        return;
    const ModelLab modelLab = lab::labOf(project());
    const auto results = modelLab.results ? modelLab.results : std::make_shared<const lab::Results>();
    table_->display(*results);
    std::vector<const lab::Entry*> drawn;
    for (const lab::Entry& entry : results->entries)
        if (table_->isTicked(entry.kind) && std::isfinite(entry.score.nmse))
            drawn.push_back(&entry);
    errors_->draw(*results, drawn);
    paths_->draw(results, drawn);
    terms_->display(modelLab.settings.library, results->find(lab::Kind::KSindy));
    showNotes(modelLab.results.get());

    const QSignalBlocker quiet(horizon_);
    horizon_->setValue(modelLab.settings.horizon);
    train_->setEnabled(!job_.isRunning() && !kindsToTrain().empty());
    const lab::Entry* current = results->find(table_->currentKind());
    export_->setEnabled(current != nullptr && lab::isExportable(*current));
}

void ModelsPage::showNotes(const lab::Results* results) {
    QStringList notes{tr("NMSE is squared error over variance, averaged over the velocities.")};
    QString status = tr("Not trained yet.");
    if (results != nullptr) {
        status = !lab::isUpToDate(*results, project())
                     ? tr("The logs, masks, vehicle or settings have changed since these were trained.")
                 : results->scoredOn == ScoredOn::Validation
                     ? tr("Errors are on validation data, over runs of %1 s.").arg(results->horizon)
                     : tr("Errors are on held-out stretches, over runs of %1 s.").arg(results->horizon);
        for (const std::string& note : results->notes)
            notes << toQString(translated(note));
        for (const lab::Entry& entry : results->entries)
            for (const std::string& note : entry.notes)
                notes << tr("%1: %2").arg(toQString(nameOf(entry.kind)), toQString(translated(note)));
    }
    status_->setText(job_.isRunning() ? job_.status() : status);
    notes_->setText(notes.join(' '));
}

std::vector<lab::Kind> ModelsPage::kindsToTrain() const {
    std::vector<lab::Kind> kinds;
    std::ranges::copy_if(lab::trainableKinds, std::back_inserter(kinds),
                         [this](lab::Kind kind) { return table_->isTicked(kind); });
    return kinds;
}

void ModelsPage::changeSettings(const QString& text, const std::function<void(lab::Settings&)>& how) {
    ModelLab modelLab = lab::labOf(project());
    how(modelLab.settings);
    document().edit(
        text, [&](Project& changed) { changed.modelLab = std::make_shared<const ModelLab>(modelLab); }, text);
}

void ModelsPage::openDemo() {
    job_.start(
        tr("Opening the demo"), [](const Job& job) { return bumperCarProject(job); },
        [this](const Project& demo) {
            if (project().logs.empty()) // or else the user's own logs came first
                document().edit(tr("Open the demo"), [&](Project& changed) {
                    changed.vehicle = demo.vehicle;
                    changed.logs = demo.logs;
                });
        });
}

void ModelsPage::train() {
    workbench().showError({});
    job_.start(
        tr("Training models"),
        [snapshot = project(), kinds = kindsToTrain()](const Job& job) {
            return lab::compareModels(snapshot, kinds, job);
        },
        [this](lab::Results results) {
            document().edit(tr("Train models"),
                            [&](Project& changed) { lab::keepResults(changed, std::move(results)); });
        });
}

void ModelsPage::exportHeader() {
    const std::shared_ptr<const lab::Results> results = lab::labOf(project()).results;
    const lab::Entry& entry = *results->find(table_->currentKind());
    const std::filesystem::path file =
        askFileToSave(this, tr("Export %1").arg(toQString(nameOf(entry.kind))), tr("C++ header (*.h *.hpp)"),
                      toQString(lab::headerNameOf(entry.kind)));
    if (!file.empty())
        workbench().attempt([&] {
            requireOutsideProject(file, project(), document().file());
            writeFile(file, lab::headerOf(*results, entry, file));
            workbench().showNote(tr("Wrote %1").arg(toQString(file.string())));
        });
}

QVariantMap ModelsPage::view() const {
    return {{"tab", tabs_->currentIndex()}, {"unticked", table_->untickedNames()}};
}

void ModelsPage::restoreView(const QVariantMap& view) {
    tabs_->setCurrentIndex(view.value("tab").toInt());
    table_->setUnticked(view.value("unticked").toStringList());
}

} // namespace twintrack
