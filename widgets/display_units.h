#pragma once

#include "engine/log/role.h"

#include <QObject>

namespace twintrack {

struct DisplayUnit {
    QString name;      ///< empty for a plain number
    double factor = 1; ///< times the SI value

    /// "title [unit]"
    [[nodiscard]] QString after(const QString& title) const;
};

/// The units in which the window shows SI values. Files and the engine know nothing of them.
class DisplayUnits : public QObject {
    Q_OBJECT

public:
    static DisplayUnits& instance();

    /// Everyday units are km/h, deg, g, bar and rpm.
    void setEveryday(bool everyday);
    /// A unit that has no everyday form is shown as it is.
    [[nodiscard]] DisplayUnit of(std::string_view unit, std::optional<Role> role = {}) const;
    [[nodiscard]] DisplayUnit of(Role role) const { return of(infoOf(role).unit, role); }

Q_SIGNALS:
    void changed();

private:
    bool everyday_ = false;
};

} // namespace twintrack
