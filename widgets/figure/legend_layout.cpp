#include "widgets/figure/legend_layout.h"

#include "widgets/figure/mark_painter.h"

#include <QPainter>

namespace chronoscope::widgets {
namespace {

constexpr double rowHeight = 18;
constexpr double glyphWidth = 18;
constexpr double spacing = 12;
constexpr std::size_t mostEntries = 24;

QFont legendFont(const FigureStyle& style, bool isTitle) {
    return style.font(FigureStyle::textSize, isTitle ? QFont::DemiBold : QFont::Normal);
}

void paintGlyph(QPainter& painter, QPointF centre, const figure::LegendEntry& entry, const FigureStyle& style) {
    using Glyph = figure::LegendEntry::Glyph;
    const QPointF half(6.5, 0);
    if (entry.glyph == Glyph::Point) {
        paintSymbol(painter, centre + QPointF(2, 0), 4.2, entry.shape, entry.colour, style);
    } else if (entry.glyph == Glyph::Band || entry.glyph == Glyph::Box) {
        painter.fillRect(QRectF(centre - half - QPointF(0, 5), QSizeF(13, 10)),
                         entry.glyph == Glyph::Band ? style.bandFill(entry.colour) : style.colour(entry.colour));
    } else {
        painter.setPen(QPen(style.colour(entry.colour), entry.glyph == Glyph::Line ? FigureStyle::lineWidth : 1,
                            entry.glyph == Glyph::Line ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
        painter.drawLine(centre - half, centre + half);
    }
}

} // namespace

LegendLayout::LegendLayout(const figure::Legend& legend, double width, const FigureStyle& style) {
    if (!legend.title.empty() && !legend.entries.empty()) {
        cells_.push_back({{}, QString::fromStdString(legend.title), std::nullopt});
    }
    for (std::size_t i = 0; i < std::min(legend.entries.size(), mostEntries); ++i) {
        cells_.push_back({{}, QString::fromStdString(legend.entries[i].label), legend.entries[i]});
    }
    if (legend.entries.size() > mostEntries) {
        cells_.push_back({{}, "…", std::nullopt});
    }

    QPointF next;
    auto rowStart = cells_.begin();
    const auto centreRow = [&](auto rowEnd) {
        for (; rowStart != rowEnd; ++rowStart) {
            rowStart->box.translate((width - next.x() + spacing) / 2, 0);
        }
    };
    for (auto cell = cells_.begin(); cell != cells_.end(); ++cell) {
        const QFontMetricsF metrics(legendFont(style, !cell->entry));
        cell->text = metrics.elidedText(cell->text, Qt::ElideMiddle, width - glyphWidth);
        const double needed = metrics.horizontalAdvance(cell->text) + (cell->entry ? glyphWidth : 0);
        if (next.x() > 0 && next.x() + needed > width) {
            centreRow(cell);
            next = {0, next.y() + rowHeight};
        }
        cell->box = {next, QSizeF(needed, rowHeight)};
        next.rx() += needed + spacing;
    }
    centreRow(cells_.end());
}

void LegendLayout::paint(QPainter& painter, QPointF origin, const FigureStyle& style) const {
    for (const Cell& cell : cells_) {
        QRectF box = cell.box.translated(origin);
        if (cell.entry) {
            paintGlyph(painter, {box.left() + 7, box.center().y()}, *cell.entry, style);
            box.setLeft(box.left() + glyphWidth);
        }
        painter.setPen(style.ink);
        painter.setFont(legendFont(style, !cell.entry));
        painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, cell.text);
    }
}

} // namespace chronoscope::widgets
