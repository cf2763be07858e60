#pragma once

#include "app/background_job.h"
#include "app/workbench.h"

#include <QWidget>

namespace twintrack {

class XyPlot;

/// What the training logs cover, and what they leave to be driven.
class NextDriveView : public QWidget {
    Q_OBJECT

public:
    explicit NextDriveView(Workbench& workbench);

    void refresh();

private:
    Workbench& workbench_;
    XyPlot* pedalMap_;
    XyPlot* lateralMap_;
    BackgroundJob covering_;
};

} // namespace twintrack
