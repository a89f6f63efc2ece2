#include "widgets/figure/report_export.h"

#include "core/project/report.h"
#include "widgets/figure/figure_export.h"
#include "widgets/figure/plate_scene.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>

namespace chronoscope::widgets {
namespace {

constexpr double pixelsPerMillimetre = 96 / 25.4;

/// Thousands of points make a drawing slow to show, and far larger than its picture.
bool isCrowded(const figure::Plate& plate) {
    constexpr std::size_t mostPoints = 3000;
    std::size_t points = 0;
    for (const figure::Plate::Cell& cell : plate.cells) {
        for (const figure::Panel& panel : cell.figure.panels) {
            for (const figure::Mark& mark : panel.marks) {
                const auto* cloud = std::get_if<figure::Points>(&mark);
                points += cloud != nullptr ? cloud->points.size() : 0;
            }
        }
    }
    return points > mostPoints;
}

/// Draws the plates over the blanks that were typeset for them, so that they stay vectors with live text.
void paintPlates(QPainter& painter, const QTextDocument& document, const std::vector<figure::Plate>& plates,
                 const QRectF& page, Progress progress) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            const QTextImageFormat blank = range.format.toImageFormat();
            if (!blank.isValid()) {
                continue;
            }
            const QRectF line = block.layout()->lineAt(0).naturalTextRect().translated(
                document.documentLayout()->blockBoundingRect(block).topLeft());
            if (page.contains(line.center())) {
                const figure::Plate& plate = plates.at(blank.name().toInt());
                PlateScene(plate, {.onScreen = isCrowded(plate), .progress = progress})
                    .paint(painter, {line.topLeft(), QSizeF(blank.width(), blank.height())});
            }
        }
    }
}

} // namespace

QByteArray reportAsHtml(const Project& project, const QString& title, Progress progress) {
    const auto embed = [&](const figure::Plate& plate) {
        const bool raster = isCrowded(plate);
        return QString(R"(<img alt="" width="%1" src="data:image/%2;base64,%3">)")
            .arg(QString::number(qRound(1.3 * pixelsPerMillimetre * plate.page.width)), raster ? "png" : "svg+xml",
                 renderPlate(plate, raster ? FigureFormat::Png : FigureFormat::Svg, progress).toBase64());
    };
    return reportHtml(project, title, embed, progress).toUtf8();
}

QByteArray reportAsPdf(const Project& project, const QString& title, Progress progress) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    QPdfWriter writer(&out);
    writer.setCreator("Chronoscope " + programVersion());
    writer.setTitle(title);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {14, 16, 14, 16}, QPageLayout::Millimeter});
    const QSizeF page = writer.pageLayout().paintRect(QPageLayout::Millimeter).size() * pixelsPerMillimetre;

    QTextDocument document;
    QImage white(1, 1, QImage::Format_RGB32);
    white.fill(Qt::white);
    std::vector<figure::Plate> plates;
    const QString html = reportHtml(
        project, title,
        [&](const figure::Plate& plate) {
            const QSizeF own = QSizeF(plate.page.width, plate.page.height) * pixelsPerMillimetre;
            const QSize size =
                own.scaled(own.boundedTo({page.width() - 24, 0.8 * page.height()}), Qt::KeepAspectRatio).toSize();
            plates.push_back(plate);
            return QString(R"(<img src="%1" width="%2" height="%3">)")
                .arg(plates.size() - 1)
                .arg(size.width())
                .arg(size.height());
        },
        progress.part(0.3));
    document.setResourceProvider([white](const QUrl&) { return white; });
    QFont font = FigureStyle().font();
    font.setPointSizeF(9.5);
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.setHtml(html);
    document.setPageSize(page);

    QPainter painter(&writer);
    painter.scale(writer.width() / page.width(), writer.width() / page.width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, FigureStyle().ink);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0) {
            writer.newPage();
        }
        context.clip = {QPointF(0, number * page.height()), page};
        painter.save();
        painter.translate(-context.clip.topLeft());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        paintPlates(painter, document, plates, context.clip, progress);
        painter.restore();
        progress.advance(0.7 / document.pageCount());
    }
    painter.end();
    return out.data();
}

} // namespace chronoscope::widgets
