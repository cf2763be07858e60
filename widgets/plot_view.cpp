#include "widgets/plot_view.h"

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "widgets/colours.h"
#include "widgets/custom_plot.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPdfWriter>
#include <QShortcut>
#include <QSvgGenerator>
#include <QVBoxLayout>

namespace twintrack {
namespace {

void paintVectors(QCustomPlot& plot, QPaintDevice& device) {
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    plot.toPainter(&painter, plot.width(), plot.height());
}

} // namespace

void styleAxis(QCPAxis& axis) {
    const QPalette palette = axis.parentPlot()->palette();
    axis.setBasePen(QPen(palette.color(QPalette::Mid), 0));
    axis.setTickPen(axis.basePen());
    axis.setSubTicks(false);
    axis.setTickLength(0, 3);
    axis.setTickLabelPadding(3);
    axis.setTickLabelColor(palette.color(QPalette::PlaceholderText));
    axis.setLabelColor(palette.color(QPalette::Text));
    axis.setTickLabelFont(axis.parentPlot()->font());
    axis.setLabelFont(axis.parentPlot()->font());
    axis.setNumberFormat("g");
    axis.setNumberPrecision(10);
    axis.grid()->setPen(QPen(colours::current.grid, 0));
    axis.grid()->setZeroLinePen(axis.basePen());
}

void styleAxes(QCPAxisRect& rect) {
    for (QCPAxis* axis : rect.axes())
        styleAxis(*axis);
    for (const auto side : {QCPAxis::atTop, QCPAxis::atRight}) {
        rect.axis(side)->setVisible(true);
        rect.axis(side)->setTicks(false);
    }
}

void addNavigationKeys(QCustomPlot& plot, const std::function<void()>& fit) {
    const auto onKey = [&](Qt::Key key, const std::function<void()>& action) {
        new QShortcut(key, &plot, &plot, action, Qt::WidgetShortcut);
    };
    const auto moveEnds = [&plot](QCPAxis* axis, double lowerShare, double upperShare) {
        const double lower = axis->coordToPixel(axis->range().lower);
        const double upper = axis->coordToPixel(axis->range().upper);
        axis->setRange(axis->pixelToCoord(std::lerp(lower, upper, lowerShare)),
                       axis->pixelToCoord(std::lerp(lower, upper, upperShare)));
        plot.replot(QCustomPlot::rpQueuedReplot);
    };
    for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Equal, Qt::Key_Minus})
        onKey(key, [&plot, moveEnds, inset = key == Qt::Key_Minus ? -0.5 : 0.25] {
            moveEnds(plot.xAxis, inset, 1 - inset);
            moveEnds(plot.yAxis, inset, 1 - inset);
        });
    onKey(Qt::Key_Left, [&plot, moveEnds] { moveEnds(plot.xAxis, -0.2, 0.8); });
    onKey(Qt::Key_Right, [&plot, moveEnds] { moveEnds(plot.xAxis, 0.2, 1.2); });
    onKey(Qt::Key_Down, [&plot, moveEnds] { moveEnds(plot.yAxis, -0.2, 0.8); });
    onKey(Qt::Key_Up, [&plot, moveEnds] { moveEnds(plot.yAxis, 0.2, 1.2); });
    onKey(Qt::Key_Home, fit);
}

PlotView::PlotView(QWidget* parent) : QWidget(parent), plot_(new PlotCanvas) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(160, 110);
    QFont small = font();
    small.setPointSizeF(0.92 * small.pointSizeF());
    plot_->setFont(small);
    plot_->setLocale(QLocale::c());
    plot_->setBackground(palette().base());
    plot_->setAttribute(Qt::WA_OpaquePaintEvent); // that background covers all
    plot_->setFocusPolicy(Qt::StrongFocus);
    styleAxes(*plot_->axisRect());
    auto* focusMark = new QFrame(plot_); // a widget, so that it is in no exported image
    focusMark->setStyleSheet("background: " + colours::simulated.name());
    focusMark->setGeometry(0, 0, 3, std::numeric_limits<short>::max());
    focusMark->hide();
    connect(qApp, &QApplication::focusChanged, focusMark, [canvas = plot_, focusMark](QWidget*, QWidget* now) {
        focusMark->setVisible(now == canvas && now->window()->testAttribute(Qt::WA_KeyboardFocusChange));
    });
    connect(plot_, &QCustomPlot::mouseDoubleClick, this, [this] { fit(); });
}

QWidget* PlotView::canvas() const {
    return plot_;
}

void PlotView::replotSoon() {
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void PlotView::exportImage(const std::filesystem::path& file) {
    const QString extension = QString::fromStdString(file.extension()).toLower();
    QBuffer image;
    image.open(QIODevice::WriteOnly);
    if (extension == ".png") {
        plot_->toPixmap(0, 0, 2).save(&image, "PNG");
    } else if (extension == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&image);
        svg.setResolution(logicalDpiX());
        svg.setSize(plot_->size());
        svg.setViewBox(plot_->rect());
        paintVectors(*plot_, svg);
    } else if (extension == ".pdf") {
        QPdfWriter pdf(&image);
        pdf.setResolution(logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(plot_->size()) / logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintVectors(*plot_, pdf);
    } else {
        throw InputError("{}: a plot is exported as .png, .svg or .pdf.", file.string());
    }
    writeFile(file, {image.data().constData(), static_cast<std::size_t>(image.size())});
}

void PlotView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addActions(actions());
    menu.addSeparator();
    menu.addAction(tr("Show all"), this, [this] { fit(); });
    menu.addAction(tr("Copy image"), this, [this] { QApplication::clipboard()->setPixmap(plot_->toPixmap(0, 0, 2)); });
    for (const QString extension : {"png", "svg", "pdf"})
        menu.addAction(tr("Export as %1…").arg(extension.toUpper()), this,
                       [this, extension] { askToExport(extension); });
    menu.exec(event->globalPos());
}

void PlotView::askToExport(const QString& extension) {
    QFileDialog dialog(this, tr("Export the plot"), {}, "*." + extension);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        exportImage(dialog.selectedFiles().constFirst().toStdString());
    } catch (const std::exception& error) {
        QMessageBox message(QMessageBox::Warning, dialog.windowTitle(), error.what(), QMessageBox::Ok, this);
        message.setTextFormat(Qt::PlainText);
        message.exec();
    }
}

} // namespace twintrack
