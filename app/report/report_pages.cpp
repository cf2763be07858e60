#include "app/report/report_pages.h"

#include "widgets/colours.h"

#include <numeric>

namespace twintrack {
namespace {

constexpr double footerHeight = 22 * ReportPages::point;

QTextOption wrapped(Qt::Alignment alignment) {
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

ReportPages::ReportPages(QIODevice& device, QString footer) : writer_(&device), footer_(std::move(footer)) {
    writer_.setResolution(static_cast<int>(72 * point));
    writer_.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {48, 44, 44, 30}});
    writer_.setTitle(footer_);
    writer_.setCreator("TwinTrack");
    painter_.begin(&writer_);
    drawFooter();
}

void ReportPages::setFont(double points, bool bold, const QColor& colour) {
    QFont font("DejaVu Sans");
    font.setPixelSize(static_cast<int>(points * point));
    font.setBold(bold);
    painter_.setFont(font);
    painter_.setPen(colour);
}

void ReportPages::drawFooter() {
    painter_.save();
    setFont(7, false, colours::onLight.muted);
    const QRectF line(0, writer_.height() - footerHeight, writer_.width(), footerHeight);
    const QString left =
        painter_.fontMetrics().elidedText(footer_.simplified(), Qt::ElideMiddle, writer_.width() * 4 / 5);
    painter_.drawText(line, Qt::AlignLeft | Qt::AlignBottom, left);
    painter_.drawText(line, Qt::AlignRight | Qt::AlignBottom, tr("Page %1").arg(page_));
    painter_.restore();
}

bool ReportPages::makeRoom(double height) {
    if (top_ == 0 || top_ + height <= writer_.height() - footerHeight)
        return false;
    writer_.newPage();
    top_ = 0;
    ++page_;
    drawFooter();
    return true;
}

double ReportPages::heightOf(const QString& text, double width) {
    return painter_.boundingRect(QRectF(0, 0, width, 0), text, wrapped(Qt::AlignLeft)).height();
}

void ReportPages::block(const QString& text, double spaceAfter) {
    const double height = heightOf(text, writer_.width());
    makeRoom(height);
    painter_.drawText(QRectF(0, top_, writer_.width(), height), text, wrapped(Qt::AlignLeft));
    top_ += height + spaceAfter * point;
}

void ReportPages::title(const QString& text) {
    setFont(18, true);
    block(text, 4);
}

void ReportPages::heading(const QString& text, double roomBelow) {
    top_ += top_ > 0 ? 10 * point : 0;
    makeRoom((20 + roomBelow) * point);
    setFont(11.5, true, colours::onLight.simulated);
    block(text, 4);
}

void ReportPages::paragraph(const QString& text) {
    setFont(8.4);
    block(text, 4);
}

void ReportPages::table(const std::vector<Column>& columns, const std::vector<Row>& rows) {
    constexpr double padding = 1.6 * point;
    constexpr double gap = 7 * point;
    const double scale = writer_.width() / std::transform_reduce(columns.begin(), columns.end(), 0.0, std::plus(),
                                                                 std::mem_fn(&Column::width));
    const auto measure = [&](const QStringList& cells) {
        double height = 0;
        for (int column = 0; column < cells.size(); ++column)
            height = std::max(height, heightOf(cells[column], columns[column].width * scale - gap));
        return height + 2 * padding;
    };
    const auto draw = [&](const QStringList& cells, const QColor& rule) {
        const double height = measure(cells);
        double left = 0;
        for (int column = 0; column < cells.size(); left += columns[column++].width * scale)
            painter_.drawText(QRectF(left, top_ + padding, columns[column].width * scale - gap, height), cells[column],
                              wrapped(columns[column].numbers ? Qt::AlignRight : Qt::AlignLeft));
        top_ += height;
        painter_.fillRect(QRectF(0, top_, writer_.width(), 0.4 * point), rule);
    };
    QStringList titles;
    for (const Column& column : columns)
        titles << column.title;

    constexpr double size = 7.4;
    bool first = true;
    for (const Row& row : rows) {
        setFont(size);
        if (const bool newPage = makeRoom(measure(row.cells) + (first ? 30 * point : 0)); newPage || first) {
            setFont(size, true);
            draw(titles, Qt::black);
        }
        first = false;
        setFont(size, false, row.muted ? colours::onLight.muted.darker(115) : QColor(Qt::black));
        draw(row.cells, QColor(0xe2, 0xe5, 0xea));
    }
    top_ += 6 * point;
}

QRectF ReportPages::figure(double height) {
    makeRoom(height * point);
    return {0, std::exchange(top_, top_ + height * point), static_cast<double>(writer_.width()), height * point};
}

} // namespace twintrack
