#pragma once

#include "engine/project/tyre_lab.h"

#include <QWidget>

class QComboBox;

namespace twintrack {

/// Which column of a rig file is which channel, in which unit, and in which axes.
class RigChoicesForm : public QWidget {
    Q_OBJECT

public:
    RigChoicesForm();

    /// `rig` is what the choices came to, or null if the file cannot be read so.
    void display(const Source& source, const RigChoices& choices, const Rig* rig);

Q_SIGNALS:
    void chosen(const twintrack::RigChoices& choices);

private:
    void choose(std::map<RigChannel, std::string> ColumnChoices::* part, RigChannel channel, const QComboBox& box);

    RigChoices choices_;
    QComboBox* axes_;
    std::array<QComboBox*, rigChannelCount> names_{};
    std::array<QComboBox*, rigChannelCount> units_{};
};

} // namespace twintrack
