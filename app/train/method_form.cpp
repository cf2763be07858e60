#include "app/train/method_form.h"

#include "app/results/wording.h"
#include "engine/workflow/calibrate.h"
#include "engine/workflow/lab/planar_calibration.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace twintrack {

MethodForm::MethodForm(Document& document)
    : document_(document), method_(new QComboBox), simulator_(new QComboBox), baseline_(new QComboBox),
      seed_(new QSpinBox) {
    method_->setObjectName("method");
    simulator_->setObjectName("simulator");
    for (std::size_t method = 0; method < Names<Method>::names.size(); ++method)
        method_->addItem(Wording::of(static_cast<Method>(method)));
    simulator_->addItem(tr("Automatic"), "auto");
    simulator_->addItem(tr("Full vehicle"), "full");
    simulator_->addItem(tr("Single-track"), "single-track");
    simulator_->addItem(tr("Kinematic, any steering angle"), "kinematic");
    simulator_->addItem(tr("Newton-Euler, any steering angle"), "newton-euler");
    simulator_->addItem(tr("Your own"), "external");
    baseline_->addItem({}, QString());
    for (const std::string& name : baselineVehicleNames())
        baseline_->addItem(toQString(translated(name)), toQString(name));
    baseline_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    baseline_->setToolTip(tr("The virtual vehicle whose logs train the baseline"));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setToolTip(tr("The same seed gives the same result"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(headingLabel(tr("Training")));
    form->addRow(tr("Method"), method_);
    form->addRow(tr("Simulator"), simulator_);
    form->addRow(tr("Baseline"), baseline_);
    form->addRow(tr("Seed"), seed_);

    connect(method_, &QComboBox::activated, this,
            [this](int index) { change([&](auto& settings) { settings.method = static_cast<Method>(index); }); });
    connect(simulator_, &QComboBox::activated, this, [this] {
        change([&](auto& settings) { settings.simulator = simulator_->currentData().toString().toStdString(); });
    });
    connect(baseline_, &QComboBox::activated, this, [this] {
        change([&](auto& settings) { settings.baselineVehicle = baseline_->currentData().toString().toStdString(); });
    });
    connect(seed_, &QSpinBox::valueChanged, this,
            [this](int seed) { change([&](auto& settings) { settings.seed = seed; }, "seed"); });
}

void MethodForm::change(const std::function<void(CalibrationSettings&)>& how, const QString& mergeKey) {
    document_.edit(tr("Change the training"), [&](Project& project) { how(project.settings); }, mergeKey);
}

void MethodForm::refresh() {
    const Project& project = document_.project();
    const CalibrationSettings& settings = project.settings;
    method_->setCurrentIndex(static_cast<int>(settings.method));
    simulator_->setCurrentIndex(simulator_->findData(toQString(settings.simulator)));
    baseline_->setItemText(
        0, project.vehicle.wheelbase > 0
               ? tr("Most similar: %1").arg(toQString(translated(mostSimilarVehicleName(project.vehicle))))
               : tr("Most similar"));
    baseline_->setCurrentIndex(std::max(baseline_->findData(toQString(settings.baselineVehicle)), 0));
    const bool planar = lab::calibratesAsPlanar(project); // it has one method
    method_->setEnabled(!planar);
    baseline_->setEnabled(!planar && settings.method == Method::Pipeline);
    const QSignalBlocker quiet(seed_);
    if (static_cast<std::uint32_t>(seed_->value()) != settings.seed)
        seed_->setValue(static_cast<int>(std::min<std::uint32_t>(settings.seed, seed_->maximum())));
}

} // namespace twintrack
