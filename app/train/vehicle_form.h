#pragma once

#include "app/workbench.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace twintrack {

/// What the engineer knows of the vehicle.
class VehicleForm : public QWidget {
    Q_OBJECT

public:
    explicit VehicleForm(Workbench& workbench);

    void refresh();
    /// Why training cannot use what is in the form. Empty if it can.
    [[nodiscard]] QString problem() const;

private:
    struct Field {
        QLineEdit* editor;
        QString label;
        std::optional<double> VehicleFacts::* member; ///< null for the wheelbase, which is not optional
    };

    void change(const QString& mergeKey, const std::function<void(VehicleFacts&)>& how);
    void load();
    void save();

    Workbench& workbench_;
    QLineEdit* name_;
    std::vector<Field> fields_;
    QComboBox* drivenAxle_;
    QLabel* problem_;
};

} // namespace twintrack
