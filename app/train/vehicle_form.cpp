#include "app/train/vehicle_form.h"

#include "app/file_dialogs.h"
#include "app/results/wording.h"
#include "engine/vehicle/car_declarations.h"
#include "engine/workflow/project_io.h"
#include "widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace twintrack {

VehicleForm::VehicleForm(Workbench& workbench)
    : workbench_(workbench), name_(new QLineEdit), drivenAxle_(new QComboBox), problem_(plainLabel()) {
    auto* loadButton = new QPushButton(tr("Load…"));
    auto* saveButton = new QPushButton(tr("Save…"));
    loadButton->setToolTip(tr("Read a vehicle.json"));
    saveButton->setToolTip(tr("Write a vehicle.json"));
    auto* heading = new QHBoxLayout;
    heading->setSpacing(6);
    heading->addWidget(headingLabel(tr("Vehicle")), 1);
    heading->addWidget(loadButton);
    heading->addWidget(saveButton);
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(heading);
    form->addRow(tr("Name"), name_);

    const auto addField = [&](const char* key, const QString& label, std::optional<double> VehicleFacts::* member) {
        auto* editor = new QLineEdit;
        editor->setObjectName(key);
        editor->setPlaceholderText(member == nullptr ? tr("needed") : tr("unknown"));
        form->addRow(label, editor);
        for (const Declaration& declared : carDeclarations())
            if (declared.name == key)
                editor->setToolTip(toQString(translated(declared.definition)));
        form->labelForField(editor)->setToolTip(editor->toolTip());
        fields_.push_back({editor, label, member});
        connect(editor, &QLineEdit::editingFinished, &workbench.document(), &Document::endMerge);
        connect(editor, &QLineEdit::textEdited, this, [this, key, member](const QString& text) {
            change(key, [&](VehicleFacts& facts) {
                if (member == nullptr)
                    facts.wheelbase = typedNumber(text).value_or(0);
                else
                    facts.*member = typedNumber(text);
            });
        });
    };
    addField("wheelbase", tr("Wheelbase [m]"), nullptr);
    addField("mass", tr("Mass [kg]"), &VehicleFacts::mass);
    addField("lf", tr("Front axle to CG [m]"), &VehicleFacts::lf);
    addField("yaw_inertia", tr("Yaw inertia [kg·m²]"), &VehicleFacts::yawInertia);
    addField("track", tr("Track [m]"), &VehicleFacts::track);
    addField("cg_height", tr("CG height [m]"), &VehicleFacts::cgHeight);
    addField("wheel_radius", tr("Wheel radius [m]"), &VehicleFacts::wheelRadius);
    addField("steering_ratio", tr("Steering ratio"), &VehicleFacts::steeringRatio);
    drivenAxle_->addItems({tr("unknown"), tr("front"), tr("rear"), tr("both")});
    drivenAxle_->setToolTip(tr("The wheels that the engine drives"));
    form->addRow(tr("Driven axle"), drivenAxle_);
    problem_->setWordWrap(true);
    problem_->setProperty("look", "caution");
    form->addRow(problem_);
    form->addRow(noteLabel(tr("What you give stays fixed. The rest is fitted or assumed.")));

    connect(loadButton, &QPushButton::clicked, this, &VehicleForm::load);
    connect(saveButton, &QPushButton::clicked, this, &VehicleForm::save);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change("name", [&](VehicleFacts& facts) { facts.name = text.toStdString(); });
    });
    connect(drivenAxle_, &QComboBox::activated, this, [this](int index) {
        change({}, [&](VehicleFacts& facts) {
            facts.drivenAxle = index == 0 ? std::nullopt : std::optional(static_cast<DrivenAxle>(index - 1));
        });
    });
}

void VehicleForm::change(const QString& mergeKey, const std::function<void(VehicleFacts&)>& how) {
    workbench_.document().edit(tr("Edit the vehicle"), [&](Project& project) { how(project.vehicle); }, mergeKey);
}

void VehicleForm::refresh() {
    const VehicleFacts& facts = workbench_.document().project().vehicle;
    if (name_->text() != toQString(facts.name))
        name_->setText(toQString(facts.name));
    for (const Field& field : fields_) { // text that means the value is being typed, and stays as it is
        const std::optional<double> typed = typedNumber(field.editor->text());
        if (field.member != nullptr && typed != facts.*field.member)
            field.editor->setText(enteredText(facts.*field.member));
        else if (field.member == nullptr && typed.value_or(0) != facts.wheelbase)
            field.editor->setText(facts.wheelbase == 0 ? QString() : enteredText(facts.wheelbase));
    }
    drivenAxle_->setCurrentIndex(facts.drivenAxle ? static_cast<int>(*facts.drivenAxle) + 1 : 0);
    problem_->setText(problem());
    problem_->setVisible(!problem_->text().isEmpty());
}

QString VehicleForm::problem() const {
    for (const Field& field : fields_)
        if (!field.editor->text().trimmed().isEmpty() && !typedNumber(field.editor->text()))
            return tr("%1 is not a number. Write it with a decimal point, such as 2.7.").arg(field.label);
    try {
        validate(workbench_.document().project().vehicle);
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

void VehicleForm::load() {
    if (const auto file = askFileToOpen(this, tr("Load a vehicle"), tr("Vehicles (*.json)")); !file.empty())
        workbench_.attempt([&] { change({}, [&](VehicleFacts& facts) { facts = readVehicleFacts(file); }); });
}

void VehicleForm::save() {
    if (const auto file = askFileToSave(this, tr("Save the vehicle"), tr("Vehicles (*.json)"), "vehicle.json");
        !file.empty())
        workbench_.attempt(
            [&] { exportVehicleFacts(file, workbench_.document().project(), workbench_.document().file()); });
}

} // namespace twintrack
