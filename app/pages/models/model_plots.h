#pragma once

#include "engine/project/model_lab.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace twintrack {

class XyPlot;

/// NMSE against the time of a step, the horizon and the steering angle.
class ModelErrorPlots : public QWidget {
    Q_OBJECT

public:
    ModelErrorPlots();

    void draw(const lab::Results& results, std::span<const lab::Entry* const> entries);

private:
    XyPlot* againstTime_;
    XyPlot* againstHorizon_;
    XyPlot* againstSteering_;
};

/// The predicted paths over the real one, a window at a time.
class ModelPathPlot : public QWidget {
    Q_OBJECT

public:
    ModelPathPlot();

    /// `entries` are those of `results`.
    void draw(std::shared_ptr<const lab::Results> results, std::vector<const lab::Entry*> entries);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawWindow();

    XyPlot* plot_;
    QSlider* window_;
    QLabel* place_;
    std::shared_ptr<const lab::Results> results_;
    std::vector<const lab::Entry*> entries_;
};

} // namespace twintrack
