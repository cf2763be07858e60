#pragma once

#include "engine/log/mask.h"

#include <QObject>
#include <QPoint>

class QCPPainter;
class QMouseEvent;

namespace twintrack {

class TracePlot;

/// Shows masks in black on a trace plot, and lets the user edit them: drag to make one, with Ctrl for that lane's
/// channel alone; drag an edge to resize; click to select; Delete to remove; Escape to drop a drag. Shift or the middle
/// button then pans. It only asks for changes, once each: the owner makes them and calls setMasks().
class MaskLayer : public QObject {
    Q_OBJECT

public:
    /// The plot owns the layer.
    explicit MaskLayer(TracePlot* plot);

    void setMasks(std::vector<Mask> masks);
    /// An index into the masks, or −1.
    [[nodiscard]] int selected() const { return selected_; }
    void setSelected(int index);

Q_SIGNALS:
    void created(const twintrack::Mask& mask);
    void resized(int index, twintrack::Stretch stretch);
    void deleted(int index);
    /// By the user, not by setSelected().
    void selectionChanged(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        int index = -1; ///< of the mask being resized, or −1 for a new one
        double anchor = 0;
        Mask mask;
        QPoint pressedAt;
        bool moved = false;
    };

    bool press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release();
    bool handleKey(int key);
    [[nodiscard]] bool showsAt(const Mask& mask, QPoint point) const;
    [[nodiscard]] std::optional<Drag> edgeAt(QPoint point) const;
    [[nodiscard]] int maskAt(QPoint point) const;
    void paint(QCPPainter& painter) const;
    void repaint();

    TracePlot* plot_;
    std::vector<Mask> masks_;
    int selected_ = -1;
    std::optional<Drag> drag_;
};

} // namespace twintrack
