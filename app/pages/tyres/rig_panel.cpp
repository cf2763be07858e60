#include "app/pages/tyres/rig_panel.h"

#include "app/pages/tyres/rig_choices_form.h"
#include "engine/formats/reader.h"
#include "widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>

namespace twintrack {

RigPanel::RigPanel(Workbench& workbench)
    : workbench_(workbench), job_(workbench), files_(new QComboBox), form_(new RigChoicesForm), notes_(noteLabel()) {
    files_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* remove = new QPushButton(tr("Remove"));
    auto* top = new QHBoxLayout;
    top->addWidget(files_, 1);
    top->addWidget(remove);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(form_);
    layout->addWidget(notes_);
    layout->addStretch();

    connect(files_, &QComboBox::activated, this, &RigPanel::refresh);
    connect(form_, &RigChoicesForm::chosen, this, &RigPanel::readAgain);
    connect(remove, &QPushButton::clicked, this, [this] {
        workbench_.document().edit(tr("Remove rig data"), [this](Project& project) {
            project.tyreLab.rigs.erase(project.tyreLab.rigs.begin() + files_->currentIndex());
        });
    });
}

void RigPanel::refresh() {
    const std::vector<RigEntry>& rigs = workbench_.document().project().tyreLab.rigs;
    const int former = files_->currentIndex();
    files_->clear();
    for (const RigEntry& entry : rigs)
        files_->addItem(toQString(entry.source.name));
    setEnabled(!rigs.empty());
    form_->setVisible(!rigs.empty());
    notes_->clear();
    if (rigs.empty())
        return;
    files_->setCurrentIndex(std::clamp(former, 0, files_->count() - 1));
    const RigEntry& entry = rigs.at(files_->currentIndex());
    form_->display(entry.source, entry.choices, entry.rig.get());
    QStringList notes;
    for (const std::string& note : entry.rig->notes)
        notes << toQString(translated(note));
    notes_->setText(notes.join('\n'));
}

RigPanel::Candidate RigPanel::interpret(std::filesystem::path file, Source source, RigChoices choices) {
    try {
        return {rigEntryOf(file, source, choices)};
    } catch (const InputError& error) {
        return {{std::move(file), std::move(source), std::move(choices)}, toQString(error.what())};
    }
}

void RigPanel::add(std::vector<std::filesystem::path> files) {
    job_.start(
        tr("Reading rig data"),
        [files = std::move(files)](const Job& job) {
            std::vector<Candidate> candidates;
            for (const std::filesystem::path& file : files)
                candidates.push_back(interpret(std::filesystem::absolute(file), readSource(file, {}, job), {}));
            return candidates;
        },
        [this](std::vector<Candidate> candidates) { accept(std::move(candidates)); });
}

void RigPanel::addDemo() {
    workbench_.attempt([this] {
        const QTemporaryDir folder;
        const QString file = folder.filePath("simulated-rig.csv");
        QFile::copy(":/tyre-rig/simulated-rig.csv", file);
        Source source = readSource(file.toStdString());
        source.notes.push_back(
            tr("Simulated: a brush model with 15 N of noise. Nothing here was measured.").toStdString());
        accept({interpret({}, std::move(source), {})});
    });
}

void RigPanel::accept(std::vector<Candidate> candidates) {
    std::vector<RigEntry> entries;
    for (Candidate& candidate : candidates) {
        // A second copy would put each held-out sweep among the training data too.
        const auto isSame = [&](const RigEntry& entry) { return entry.source.hash == candidate.entry.source.hash; };
        if (std::ranges::any_of(workbench_.document().project().tyreLab.rigs, isSame) ||
            std::ranges::any_of(entries, isSame))
            workbench_.showError(tr("%1 is in the project already.").arg(toQString(candidate.entry.source.name)));
        else if (candidate.entry.rig || askForChoices(candidate))
            entries.push_back(std::move(candidate.entry));
    }
    if (entries.empty())
        return;
    workbench_.document().edit(tr("Add rig data"), [&](Project& project) {
        std::ranges::move(entries, std::back_inserter(project.tyreLab.rigs));
    });
    refresh();
    files_->setCurrentIndex(files_->count() - 1);
    Q_EMIT added();
}

bool RigPanel::askForChoices(Candidate& candidate) {
    QDialog dialog(window());
    dialog.setWindowTitle(tr("Columns of the rig data"));
    dialog.setMinimumWidth(480);
    QLabel* problem = noteLabel();
    auto* form = new RigChoicesForm;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(problem, 1);
    layout->addWidget(form);
    layout->addWidget(buttons);
    const auto display = [&] {
        problem->setText(candidate.entry.rig ? tr("The file can be read so.") : candidate.problem);
        form->display(candidate.entry.source, candidate.entry.choices, candidate.entry.rig.get());
        buttons->button(QDialogButtonBox::Ok)->setEnabled(candidate.entry.rig != nullptr);
    };
    connect(form, &RigChoicesForm::chosen, &dialog, [&](const RigChoices& choices) {
        candidate = interpret(candidate.entry.file, candidate.entry.source, choices);
        display();
    });
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    display();
    return dialog.exec() == QDialog::Accepted;
}

void RigPanel::readAgain(const RigChoices& choices) {
    const RigEntry former = workbench_.document().project().tyreLab.rigs.at(files_->currentIndex());
    job_.start(
        tr("Reading rig data"),
        [former, choices](const Job&) { return interpret(former.file, former.source, choices); },
        [this, former](Candidate candidate) {
            // Some changes, such as of the unit of load and of force, make sense only together.
            if (candidate.entry.rig || askForChoices(candidate)) {
                leaveOutRows(candidate.entry, unusedRows(former));
                workbench_.document().edit(tr("Change how rig data is read"), [&](Project& project) {
                    for (RigEntry& entry : project.tyreLab.rigs)
                        if (entry.rig == former.rig)
                            entry = candidate.entry;
                });
            }
            refresh();
        });
}

} // namespace twintrack
