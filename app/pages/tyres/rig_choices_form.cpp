#include "app/pages/tyres/rig_choices_form.h"

#include "widgets/labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace twintrack {
namespace {

/// The first item leaves the choice to the program, and says what it came to. The others' data is what they choose.
void offerRigChoice(QComboBox& box, const QString& automatic, const std::vector<std::pair<QString, QString>>& items,
                    const std::optional<std::string>& chosen) {
    box.clear();
    box.addItem(automatic);
    for (const auto& [text, value] : items)
        box.addItem(text, value);
    box.setCurrentIndex(chosen ? std::max(0, box.findData(toQString(*chosen))) : 0);
}

std::optional<std::string> rigChoiceOf(const std::map<RigChannel, std::string>& choices, RigChannel channel) {
    return choices.contains(channel) ? std::optional(choices.at(channel)) : std::nullopt;
}

} // namespace

RigChoicesForm::RigChoicesForm() : axes_(new QComboBox) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    axes_->setObjectName("axes");
    grid->addWidget(plainLabel(tr("Axes")), 0, 0);
    grid->addWidget(axes_, 0, 1, 1, 2);
    connect(axes_, &QComboBox::activated, this, [this](int index) {
        RigChoices choices = choices_;
        choices.axes = index == 0 ? std::nullopt : std::optional(static_cast<RigAxes>(index - 1));
        Q_EMIT chosen(choices);
    });
    const std::array<QString, rigChannelCount> labels{tr("Load"),     tr("Slip ratio"), tr("Slip angle"), tr("Camber"),
                                                      tr("Pressure"), tr("Fx"),         tr("Fy"),         tr("Sweep")};
    for (std::size_t i = 0; i < rigChannelCount; ++i) {
        const auto channel = static_cast<RigChannel>(i);
        const int row = static_cast<int>(i) + 1;
        grid->addWidget(plainLabel(labels[i]), row, 0);
        for (const bool isName : {true, false}) {
            auto* box = (isName ? names_ : units_)[i] = new QComboBox;
            box->setObjectName(toQString(nameOf(channel)) + (isName ? "Column" : "Unit"));
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(box, row, isName ? 1 : 2);
            connect(box, &QComboBox::activated, this, [this, isName, channel, box] {
                choose(isName ? &ColumnChoices::names : &ColumnChoices::units, channel, *box);
            });
        }
    }
    units_.back()->hide();
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
}

void RigChoicesForm::choose(std::map<RigChannel, std::string> ColumnChoices::* part, RigChannel channel,
                            const QComboBox& box) {
    RigChoices choices = choices_;
    if (box.currentIndex() == 0)
        (choices.columns.*part).erase(channel);
    else
        (choices.columns.*part)[channel] = box.currentData().toString().toStdString();
    Q_EMIT chosen(choices);
}

void RigChoicesForm::display(const Source& source, const RigChoices& choices, const Rig* rig) {
    choices_ = choices;
    const QStringList axes{tr("ISO"), tr("SAE"), tr("Adapted SAE (Fy mirrored)"), tr("Adapted ISO (angles mirrored)")};
    axes_->clear();
    axes_->addItem(rig != nullptr && !choices.axes ? tr("%1, from the data").arg(axes.at(static_cast<int>(rig->axes)))
                                                   : tr("Automatic"));
    axes_->addItems(axes);
    axes_->setCurrentIndex(choices.axes ? static_cast<int>(*choices.axes) + 1 : 0);

    std::vector<std::pair<QString, QString>> columns{{tr("None"), QString("")}};
    for (const Table& table : source.tables)
        for (const Column& column : table.columns)
            columns.emplace_back(toQString(column.name), toQString(column.name));
    for (std::size_t i = 0; i < rigChannelCount; ++i) {
        const auto channel = static_cast<RigChannel>(i);
        const std::optional<std::string> name = rigChoiceOf(choices.columns.names, channel);
        const std::optional<std::string> unit = rigChoiceOf(choices.columns.units, channel);
        const RigColumn found = rig != nullptr ? rig->columns[i] : RigColumn{};
        offerRigChoice(*names_[i],
                       rig == nullptr || name ? tr("Automatic")
                       : found.name.empty()   ? tr("Not found")
                                              : toQString(found.name),
                       columns, name);
        std::vector<std::pair<QString, QString>> units;
        for (const Unit* each : unitsOf(quantityOf(channel)))
            units.emplace_back(toQString(each->name), toQString(each->name));
        const QString origin = found.unitInferred ? tr("%1, inferred") : tr("%1, in the file");
        offerRigChoice(*units_[i], found.unit.empty() || unit ? tr("Automatic") : origin.arg(toQString(found.unit)),
                       units, unit);
        units_[i]->setEnabled(rig == nullptr || !found.name.empty());
    }
}

} // namespace twintrack
