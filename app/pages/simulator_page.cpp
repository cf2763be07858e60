#include "app/pages/simulator_page.h"

#include "app/file_dialogs.h"
#include "app/simulator/consent.h"
#include "app/simulator/setup_form.h"
#include "app/simulator/setup_tables.h"
#include "widgets/labels.h"
#include "widgets/trace_plot.h"

#include <QtWidgets>

namespace twintrack {

SimulatorPage::SimulatorPage(Workbench& workbench)
    : Page(workbench, "simulator", tr("Simulator")), form_(new SetupForm(document())),
      parameters_(new SimulatorParameterTable(workbench, variables_)),
      signals_(new FmuSignalTable(workbench, variables_)), tabs_(new QTabWidget),
      used_(new QCheckBox(tr("Train with this simulator"))), forget_(new QPushButton(tr("Forget kept runs"))),
      test_(primaryButton(tr("Test run"))), tested_(noteLabel()), plot_(new TracePlot), message_(new QPlainTextEdit),
      opening_(workbench), testing_(workbench) {
    auto* panes = new QSplitter;
    panes->addWidget(makeSetupPane());
    panes->addWidget(makeTestPane());
    panes->setSizes({5200, 4800});
    (new QVBoxLayout(content()))->addWidget(panes);
    connect(&testing_, &BackgroundJob::failed, this, &SimulatorPage::showMessage);
    connect(&testing_, &BackgroundJob::runningChanged, this, &SimulatorPage::refreshSoon);
}

QWidget* SimulatorPage::makeSetupPane() {
    auto* open = new QPushButton(tr("Choose…"));
    auto* write = new QPushButton(tr("Save as file…"));
    write->setToolTip(tr("A simulator file, for other projects and for the --simulator option"));
    forget_->setToolTip(tr("Do this after changing the simulator in a file that its command does not name"));
    tabs_->addTab(
        withNote(parameters_, tr("Type a name in the last row to add a parameter, and clear one to remove it. Each "
                                 "that acts like nothing takes extra runs to probe.")),
        tr("Parameters"));
    tabs_->addTab(
        withNote(signals_, tr("Type a name in the last row to add a variable. Give a motion's role to a parameter "
                              "of the FMU to pass the start of that motion.")),
        tr("Signals"));
    connect(open, &QPushButton::clicked, this, &SimulatorPage::choose);
    connect(write, &QPushButton::clicked, this, &SimulatorPage::save);
    connect(forget_, &QPushButton::clicked, this,
            [this] { document().edit(tr("Forget the kept runs"), [](Project& changed) { forgetRuns(changed); }); });
    connect(used_, &QCheckBox::clicked, this, [this](bool used) {
        document().edit(tr("Change the training"),
                        [&](Project& changed) { changed.settings.simulator = used ? externalName : "auto"; });
    });

    auto* row = new QHBoxLayout;
    for (QWidget* widget : {open, write, forget_})
        row->addWidget(widget);
    row->addStretch();
    row->addWidget(used_);
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 0, 8, 0);
    column->addLayout(row);
    column->addWidget(form_);
    column->addWidget(tabs_, 1);
    return pane;
}

QWidget* SimulatorPage::makeTestPane() {
    auto* next = new QPushButton(tr("Next: Train"));
    test_->setObjectName("testSimulator");
    plot_->setObjectName("testPlot");
    message_->setObjectName("simulatorMessage");
    message_->setReadOnly(true);
    message_->hide();
    connect(test_, &QPushButton::clicked, this, &SimulatorPage::test);
    connect(next, &QPushButton::clicked, this, [this] { workbench().showPage("train"); });

    auto* row = new QHBoxLayout;
    row->addWidget(test_);
    row->addWidget(tested_, 1);
    row->addWidget(next);
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(8, 0, 0, 0);
    column->addLayout(row);
    column->addWidget(plot_, 1);
    column->addWidget(message_, 1);
    return pane;
}

void SimulatorPage::refresh() {
    if (!project().simulator)
        return showNeed(
            tr("Calibrate your own simulator"),
            tr("TwinTrack can fit the parameters of any program that reads and writes CSV, or of an FMU, in about a "
               "dozen runs. Choose a simulator file, an FMU, a script or a program."),
            {{tr("Choose a simulator…"), [this] { choose(); }}});
    readVariables();
    form_->refresh();
    parameters_->refresh();
    signals_->refresh();
    tabs_->setTabVisible(1, !project().simulator->fmu.empty());
    used_->setChecked(project().settings.simulator == externalName);
    forget_->setEnabled(
        std::ranges::any_of(project().keptRuns, [](const auto& run) { return !run->simulator.empty(); }));
    test_->setEnabled(!testing_.isRunning());
    if (plot_->lanes().empty())
        tested_->setText(project().logs.empty()
                             ? tr("A test run needs a log.")
                             : tr("Drives %1 at the start values.")
                                   .arg(toQString(project().logs[document().currentLog()].cleaned.log.name)));
}

void SimulatorPage::choose() {
    const auto file =
        askFileToOpen(this, tr("Choose a simulator"), tr("Simulators (*.json *.fmu *.py);;All files (*)"));
    if (file.empty())
        return;
    opening_.start(
        tr("Reading the simulator"),
        [file](const Job&) { return std::make_shared<const SimulatorSetup>(openSimulator(file)); },
        [this](const std::shared_ptr<const SimulatorSetup>& setup) {
            restoreView({});
            document().edit(tr("Choose a simulator"), [&](Project& changed) {
                changed.simulator = setup;
                changed.settings.simulator = externalName;
            });
        });
}

void SimulatorPage::save() {
    const auto file = askFileToSave(this, tr("Save the simulator"), tr("Simulator files (*.json)"), "simulator.json");
    if (!file.empty())
        workbench().attempt([&] { exportSimulator(file, project(), document().file()); });
}

void SimulatorPage::readVariables() {
    const std::shared_ptr<const SimulatorSetup> setup = project().simulator;
    if (std::exchange(describedFmu_, setup->folder / setup->fmu) == setup->folder / setup->fmu)
        return;
    variables_.clear();
    opening_.start(
        tr("Reading the simulator"), [setup](const Job&) { return variablesOf(*setup); },
        [this](std::vector<FmuVariable> variables) {
            variables_ = std::move(variables);
            refreshSoon();
        });
}

void SimulatorPage::test() {
    if (project().logs.empty())
        return workbench().askForLogs();
    if (!workbench().attempt([&] { validate(*project().simulator); }) || !agreesToRun(this, *project().simulator))
        return;
    workbench().showError({});
    const std::size_t index = document().currentLog();
    testing_.start(
        tr("Test run"), [snapshot = project(), index](const Job& job) { return testSimulator(snapshot, index, job); },
        [this, log = project().logs[index].cleaned](const TestRun& result) {
            document().edit(tr("Test run"), [&](Project& changed) { keepRuns(changed, result.keptRuns); });
            showTest(result, log);
        });
}

void SimulatorPage::showTest(const TestRun& result, const CleanedLog& log) {
    showMessage({});
    std::vector<Lane> lanes;
    for (const Role role : {Role::Vx, Role::Vy, Role::YawRate, Role::Roll, Role::Pitch})
        if (const Channel* simulated = result.simulation.trace.find(role); simulated != nullptr && log.log.has(role)) {
            lanes.push_back(laneOf(*log.log.find(role)));
            lanes.back().traces.push_back({tr("start values"), simulated->time, simulated->values, colours::simulated});
        }
    plot_->setLanes(std::move(lanes));
    tested_->setText(tr("It drove %1 in %2 s.").arg(toQString(log.log.name), numberText(result.seconds, 2)));
}

void SimulatorPage::showMessage(const QString& message) {
    plot_->setLanes({});
    plot_->setVisible(message.isEmpty());
    message_->setPlainText(message);
    message_->setVisible(!message.isEmpty());
}

void SimulatorPage::restoreView(const QVariantMap& /*view*/) {
    describedFmu_.clear();
    showMessage({});
}

} // namespace twintrack
