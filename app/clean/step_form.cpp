#include "app/clean/step_form.h"

#include "app/logs/log_views.h"
#include "widgets/labels.h"
#include "widgets/number_box.h"

#include <QtWidgets>

namespace twintrack {

StepForm::StepForm()
    : kind_(new QComboBox), channel_(new QComboBox), frequency_(numberBox(0.01, 1e5, 2, tr(" Hz"))),
      shift_(numberBox(-3600, 3600, 3, tr(" s"))), shiftRow_(new QWidget), sensorRow_(new QWidget) {
    kind_->setObjectName("stepKind");
    channel_->setObjectName("stepChannel");
    frequency_->setObjectName("stepFrequency");
    kind_->addItem(tr("Add a step…"));
    for (std::size_t kind = 0; kind < Names<StepKind>::names.size(); ++kind)
        kind_->addItem(labelOf(static_cast<StepKind>(kind)));
    shift_->setSingleStep(0.01);
    shift_->setToolTip(tr("Added to the channel's time: negative for a channel that was logged late"));

    auto* estimate = new QPushButton(tr("Estimate"));
    estimate->setObjectName("estimateShift");
    auto* shiftLayout = new QHBoxLayout(shiftRow_);
    shiftLayout->setContentsMargins({});
    shiftLayout->addWidget(shift_);
    shiftLayout->addWidget(estimate);
    shiftLayout->addStretch();
    auto* sensorLayout = new QGridLayout(sensorRow_);
    sensorLayout->setContentsMargins({});
    const QStringList directions{tr("Sensor is ahead"), tr("to the left"), tr("above")};
    for (int axis = 0; axis < 3; ++axis) {
        QDoubleSpinBox* box = sensor_.at(axis) = numberBox(-30, 30, 3, tr(" m"));
        box->setSingleStep(0.05);
        sensorLayout->addWidget(plainLabel(directions[axis]), 0, axis);
        sensorLayout->addWidget(box, 1, axis);
        connect(box, &QDoubleSpinBox::valueChanged, this, &StepForm::edited);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(kind_, 0, 0);
    grid->addWidget(channel_, 0, 1);
    int row = 1;
    for (QWidget* field : std::initializer_list<QWidget*>{frequency_, shiftRow_, sensorRow_})
        grid->addWidget(field, row++, 0, 1, 2);

    connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
        const QSignalBlocker quiet(frequency_);
        frequency_->setValue(step() && step()->kind == StepKind::Resample ? 50 : 5);
        showFields();
        Q_EMIT edited();
    });
    connect(channel_, &QComboBox::currentIndexChanged, this, &StepForm::edited);
    connect(frequency_, &QDoubleSpinBox::valueChanged, this, &StepForm::edited);
    connect(shift_, &QDoubleSpinBox::valueChanged, this, &StepForm::edited);
    connect(estimate, &QPushButton::clicked, this, &StepForm::estimateWanted);
    showFields();
}

QString StepForm::labelOf(StepKind kind) {
    return QStringList{tr("Despike"),    tr("Low-pass, zero phase"),      tr("Zero at standstill"),
                       tr("Time shift"), tr("Move to centre of gravity"), tr("Velocities from pose"),
                       tr("Resample")}
        .at(static_cast<int>(kind));
}

QString StepForm::describe(const CleaningStep& step) {
    QString label = labelOf(step.kind);
    if (step.kind == StepKind::LowPass || step.kind == StepKind::Resample)
        return tr("%1: %2 Hz").arg(label).arg(step.frequency);
    if (step.kind == StepKind::TimeShift)
        return tr("%1: %2 s").arg(label).arg(step.shift);
    if (step.kind == StepKind::MoveToCentre)
        return tr("%1: from %2, %3, %4 m").arg(label).arg(step.sensor[0]).arg(step.sensor[1]).arg(step.sensor[2]);
    return label;
}

std::optional<CleaningStep> StepForm::step() const {
    if (kind_->currentIndex() < 1)
        return std::nullopt;
    CleaningStep step{static_cast<StepKind>(kind_->currentIndex() - 1), chosenRole(*channel_)};
    if (step.kind == StepKind::LowPass || step.kind == StepKind::Resample)
        step.frequency = frequency_->value();
    if (step.kind == StepKind::TimeShift)
        step.shift = shift_->value();
    if (step.kind == StepKind::MoveToCentre)
        step.sensor = {sensor_[0]->value(), sensor_[1]->value(), sensor_[2]->value()};
    return step;
}

void StepForm::showFields() {
    const std::optional<CleaningStep> draft = step();
    channel_->setEnabled(draft.has_value());
    frequency_->setVisible(draft && (draft->kind == StepKind::LowPass || draft->kind == StepKind::Resample));
    shiftRow_->setVisible(draft && draft->kind == StepKind::TimeShift);
    sensorRow_->setVisible(draft && draft->kind == StepKind::MoveToCentre);
}

void StepForm::setLog(const Log& log) {
    listRoles(*channel_, log);
}

void StepForm::setShift(double seconds) {
    shift_->setValue(seconds);
}

void StepForm::clear() {
    kind_->setCurrentIndex(0);
}

} // namespace twintrack
