#include "app/clean/steps_panel.h"

#include "app/clean/step_form.h"
#include "app/logs/log_inspector.h"
#include "app/logs/log_views.h"
#include "app/workbench.h"
#include "engine/log/time_shift.h"
#include "widgets/labels.h"

#include <QtWidgets>

namespace twintrack {
namespace {

Log logAfterSteps(LogEntry entry, std::vector<CleaningStep> steps) {
    if (steps != entry.steps) {
        entry.steps = std::move(steps);
        rebuild(entry);
    }
    return std::move(entry.cleaned.log);
}

} // namespace

StepsPanel::StepsPanel(Workbench& workbench)
    : workbench_(workbench), table_(new DataTable), form_(new StepForm), message_(noteLabel()),
      apply_(primaryButton(tr("Apply"))), remove_(new QPushButton(tr("Remove the step"))), compareJob_(workbench),
      editJob_(workbench) {
    table_->setObjectName("steps");
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setWideColumn(0);
    table_->setMinimumHeight(50);
    apply_->setObjectName("applyStep");
    remove_->setObjectName("removeStep");
    auto* row = new QHBoxLayout;
    row->addWidget(remove_);
    row->addStretch();
    row->addWidget(apply_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(table_, 1);
    column->addWidget(form_);
    column->addWidget(message_);
    column->addLayout(row);

    connect(form_, &StepForm::edited, this, [this] {
        message_->clear();
        compare();
        if (form_->step() && form_->step()->channel)
            Q_EMIT channelChosen(*form_->step()->channel);
    });
    connect(form_, &StepForm::estimateWanted, this, &StepsPanel::estimate);
    connect(table_, &QTableWidget::itemSelectionChanged, this, &StepsPanel::compare);
    for (const BackgroundJob* job : {&compareJob_, &editJob_})
        connect(job, &BackgroundJob::failed, message_, &QLabel::setText);
    connect(apply_, &QPushButton::clicked, this, [this] {
        std::vector<CleaningStep> steps = entry_.steps;
        steps.push_back(form_->step().value());
        replaceSteps(StepForm::describe(steps.back()), steps);
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        std::vector<CleaningStep> steps = entry_.steps;
        steps.erase(steps.begin() + selectedStep());
        replaceSteps(tr("Remove a step"), steps);
    });
}

void StepsPanel::showSteps(const LogEntry& entry) {
    const bool same = shareSamples(entry.cleaned.log, entry_.cleaned.log) && entry.steps == entry_.steps;
    entry_ = entry;
    if (same)
        return;
    editJob_.cancel();
    std::vector<DataTable::Row> rows;
    rows.reserve(entry.steps.size());
    for (const CleaningStep& step : entry.steps)
        rows.push_back(
            {TableCell(StepForm::describe(step)).withToolTip(StepForm::describe(step)), channelLabel(step.channel)});
    table_->setRows({tr("Step"), tr("Channel")}, rows);
    form_->setLog(entry.cleaned.log);
    compare();
}

int StepsPanel::selectedStep() const {
    return table_->selectionModel()->hasSelection() ? table_->currentRow() : -1;
}

void StepsPanel::compare() {
    const std::optional<CleaningStep> draft = form_->step();
    std::vector<CleaningStep> before;
    std::vector<CleaningStep> after = entry_.steps;
    if (draft) {
        before = after;
        after.push_back(*draft);
    } else if (selectedStep() >= 0) {
        after.resize(selectedStep() + 1);
        before.assign(after.begin(), after.end() - 1);
    }
    apply_->setEnabled(false);
    remove_->setEnabled(selectedStep() >= 0);
    compareJob_.cancel();
    if (std::exchange(comparison_, std::nullopt))
        Q_EMIT comparisonChanged();
    if (after.empty())
        return;
    compareJob_.start(
        tr("Previewing the step"),
        [entry = entry_, before, after](const Job& /*job*/) {
            return Comparison{logAfterSteps(entry, before), logAfterSteps(entry, after)};
        },
        [this](Comparison comparison) {
            comparison_ = std::move(comparison);
            apply_->setEnabled(form_->step().has_value());
            Q_EMIT comparisonChanged();
        });
}

void StepsPanel::estimate() {
    const std::optional<Role> role = form_->step().value().channel;
    if (!role)
        return message_->setText(tr("Choose the channel that is early or late."));
    editJob_.start(
        tr("Estimating the shift"),
        [log = entry_.cleaned.log, role](const Job& /*job*/) { return estimateShift(log, *role); },
        [this](const ShiftEstimate& estimate) {
            form_->setShift(estimate.shift);
            QString text = tr("Lined up with %1; correlation %2.")
                               .arg(toQString(estimate.reference))
                               .arg(estimate.correlation, 0, 'f', 2);
            if (estimate.includesResponse)
                text += ' ' + tr("This includes the vehicle's own delay in responding, which should stay in the log.");
            message_->setText(text);
        });
}

void StepsPanel::replaceSteps(const QString& text, std::vector<CleaningStep> steps) {
    editJob_.start(
        text, [entry = entry_, steps](const Job& /*job*/) { return logAfterSteps(entry, steps); },
        [this, text, steps, old = entry_.cleaned.log](Log log) {
            form_->clear();
            table_->clearSelection();
            workbench_.document().edit(text, [&](Project& project) {
                for (LogEntry& entry : project.logs) // the user may have turned to another log meanwhile
                    if (shareSamples(entry.cleaned.log, old)) {
                        log.name = entry.cleaned.log.name;
                        entry.cleaned.log = log;
                        entry.steps = steps;
                    }
            });
        });
}

} // namespace twintrack
