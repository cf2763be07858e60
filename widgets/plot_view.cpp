#include "widgets/plot_view.h"

#include "engine/core/error.h"
#include "engine/core/files.h"
#include "widgets/custom_plot.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPdfWriter>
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

void styleAxes(QCPAxisRect& rect) {
    const QPalette palette = rect.parentPlot()->palette();
    for (QCPAxis* axis : rect.axes()) {
        axis->setBasePen(QPen(palette.color(QPalette::Mid), 0));
        axis->setTickPen(axis->basePen());
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setTickLabelPadding(3);
        axis->setTickLabelColor(palette.color(QPalette::PlaceholderText));
        axis->setLabelColor(palette.color(QPalette::Text));
        axis->setTickLabelFont(rect.parentPlot()->font());
        axis->setLabelFont(rect.parentPlot()->font());
        axis->setNumberFormat("g");
        axis->setNumberPrecision(10);
        axis->grid()->setPen(QPen(palette.color(QPalette::Window).darker(103), 0));
        axis->grid()->setZeroLinePen(axis->basePen());
    }
    for (const auto side : {QCPAxis::atTop, QCPAxis::atRight}) {
        rect.axis(side)->setVisible(true);
        rect.axis(side)->setTicks(false);
    }
}

PlotView::PlotView(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot) {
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
    styleAxes(*plot_->axisRect());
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
