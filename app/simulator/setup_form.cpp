#include "app/simulator/setup_form.h"

#include "app/simulator/edit_setup.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {
namespace {

/// The inverse of QProcess::splitCommand().
QString commandLineOf(const std::vector<std::string>& command) {
    QStringList words;
    for (const std::string& word : command) {
        const QString text = toQString(word).replace('"', R"(""")");
        words += text.contains(' ') ? '"' + text + '"' : text;
    }
    return words.join(' ');
}

QDoubleSpinBox* secondsBox(double least, double most, int decimals) {
    auto* box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, most);
    box->setSuffix(" s");
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

SetupForm::SetupForm(Document& document)
    : document_(document), form_(new QFormLayout(this)), command_(new QLineEdit), fmu_(plainLabel()),
      folder_(noteLabel()), startsFrom_(new QComboBox), window_(secondsBox(0, 1e5, 0)), step_(secondsBox(1e-5, 0.1, 5)),
      timeout_(secondsBox(0.01, 1e6, 2)), runs_(new QSpinBox), parallel_(new QSpinBox) {
    command_->setObjectName("simulatorCommand");
    command_->setToolTip(
        tr("Run without a shell. {parameters}, {inputs} and {outputs} stand for the paths of those files."));
    startsFrom_->addItems({tr("Rest"), tr("A speed"), tr("A whole state")});
    startsFrom_->setToolTip(tr("One that starts from rest is given a straight run-up to a log that begins in motion"));
    window_->setSpecialValueText(tr("Never"));
    window_->setToolTip(tr("Each restart from the measured motion is another start of the simulator"));
    step_->setToolTip(tr("The time between the FMU's communication points"));
    timeout_->setToolTip(tr("A start that takes longer is ended, and costs that run"));
    runs_->setObjectName("runBudget");
    runs_->setRange(1, 1000);
    runs_->setToolTip(tr("One run is one set of values over all the logs"));
    parallel_->setRange(1, 256);
    parallel_->setToolTip(tr("How many logs and probes may run at a time"));

    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    form_->addRow(tr("Command"), command_);
    form_->addRow(tr("FMU"), fmu_);
    form_->addRow(tr("Folder"), folder_);
    form_->addRow(tr("Starts from"), startsFrom_);
    form_->addRow(tr("Restart every"), window_);
    form_->addRow(tr("Step"), step_);
    form_->addRow(tr("Time-out"), timeout_);
    form_->addRow(tr("Budget of runs"), runs_);
    form_->addRow(tr("Processes at a time"), parallel_);

    connect(command_, &QLineEdit::textEdited, this, [this](const QString& text) {
        editSetup(
            document_,
            [&](SimulatorSetup& setup) {
                setup.command.clear();
                for (const QString& word : QProcess::splitCommand(text))
                    setup.command.push_back(word.toStdString());
            },
            "command");
    });
    connect(startsFrom_, &QComboBox::activated, this, [this](int index) {
        editSetup(document_, [&](SimulatorSetup& setup) { setup.startsFrom = static_cast<StartsFrom>(index); });
    });
    const auto bind = [this]<class Box, class Value>(Box* box, Value SimulatorSetup::* field) {
        connect(box, &Box::valueChanged, this, [this, box, field](Value value) {
            editSetup(document_, [&](SimulatorSetup& setup) { setup.*field = value; }, box->toolTip());
        });
    };
    bind(window_, &SimulatorSetup::window);
    bind(step_, &SimulatorSetup::step);
    bind(timeout_, &SimulatorSetup::timeout);
    bind(runs_, &SimulatorSetup::runs);
    bind(parallel_, &SimulatorSetup::parallel);
}

void SetupForm::refresh() {
    const SimulatorSetup& setup = *document_.project().simulator;
    form_->setRowVisible(command_, setup.fmu.empty());
    form_->setRowVisible(fmu_, !setup.fmu.empty());
    form_->setRowVisible(step_, !setup.fmu.empty());
    if (const QString line = commandLineOf(setup.command);
        QProcess::splitCommand(line) != QProcess::splitCommand(command_->text())) {
        command_->setText(line);
        command_->setCursorPosition(0);
    }
    fmu_->setText(toQString(setup.fmu.string()));
    folder_->setText(toQString(setup.folder.string()));
    startsFrom_->setCurrentIndex(static_cast<int>(setup.startsFrom));
    const auto show = [](auto* box, auto value) {
        const QSignalBlocker quiet(box);
        if (box->value() != value)
            box->setValue(value);
    };
    show(window_, setup.window);
    show(step_, setup.step);
    show(timeout_, setup.timeout);
    show(runs_, setup.runs);
    show(parallel_, setup.parallel);
}

} // namespace twintrack
