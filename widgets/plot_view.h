#pragma once

#include <QWidget>

#include <filesystem>

namespace twintrack {

class PlotCanvas;

/// What all plots share: the look, and a menu to fit, copy and export them.
class PlotView : public QWidget {
    Q_OBJECT

public:
    /// Shows all the data. A double click does the same.
    virtual void fit() = 0;
    /// PNG, SVG or PDF, by the extension. Throws InputError or Failure.
    void exportImage(const std::filesystem::path& file);
    /// The widget that takes the mouse and the keys.
    [[nodiscard]] QWidget* canvas() const;

protected:
    explicit PlotView(QWidget* parent);

    [[nodiscard]] PlotCanvas& plot() const { return *plot_; }
    void replotSoon();
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void askToExport(const QString& extension);

    PlotCanvas* plot_;
};

} // namespace twintrack
