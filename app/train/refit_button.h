#pragma once

#include "app/workbench.h"

#include <QPushButton>

namespace twintrack {

/// Shown while only the masks have changed since the last run.
class RefitButton : public QPushButton {
    Q_OBJECT

public:
    explicit RefitButton(Workbench& workbench);
};

} // namespace twintrack
