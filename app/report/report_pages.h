#pragma once

#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include <vector>

namespace twintrack {

/// Flows headings, paragraphs, tables and figures down A4 pages. All text is drawn plain, and never read as markup.
class ReportPages {
    Q_DECLARE_TR_FUNCTIONS(ReportPages)

public:
    struct Column {
        QString title;
        double width = 1; ///< relative to the others
        bool numbers = false;
    };
    struct Row {
        QStringList cells;
        bool muted = false;
    };

    /// A length in points of 1/72 inch is this many of the painter's units.
    static constexpr double point = 5;

    /// `footer` stands on every page.
    ReportPages(QIODevice& device, QString footer);

    void title(const QString& text);
    /// Moves to a new page unless `roomBelow` points are left under it.
    void heading(const QString& text, double roomBelow = 60);
    void paragraph(const QString& text);
    /// The header is repeated on each page.
    void table(const std::vector<Column>& columns, const std::vector<Row>& rows);
    /// Room of this height in points, for the caller to draw in.
    QRectF figure(double height);

    QPainter& painter() { return painter_; }
    void setFont(double points, bool bold = false, const QColor& colour = Qt::black);

private:
    /// True if it had to start a new page.
    bool makeRoom(double height);
    void drawFooter();
    void block(const QString& text, double spaceAfter);
    double heightOf(const QString& text, double width);

    QPdfWriter writer_;
    QPainter painter_;
    QString footer_;
    double top_ = 0;
    int page_ = 1;
};

} // namespace twintrack
