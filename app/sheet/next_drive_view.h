#pragma once

#include "app/background_job.h"
#include "app/workbench.h"

#include <QWidget>

namespace twintrack {

class DataTable;
class XyPlot;

/// What the training logs cover, and what they leave to be driven.
class NextDriveView : public QWidget {
    Q_OBJECT

public:
    explicit NextDriveView(Workbench& workbench);

    void refresh(std::shared_ptr<const Sheet> sheet);

private:
    void advise();

    Workbench& workbench_;
    std::shared_ptr<const Sheet> sheet_;
    XyPlot* pedalMap_;
    XyPlot* lateralMap_;
    DataTable* advice_;
    BackgroundJob covering_;
    BackgroundJob advising_;
};

} // namespace twintrack
