#include "widgets/figure/legend_layout.h"

#include "widgets/figure/point_painter.h"

#include <QPainter>

namespace chronoscope::widgets {
namespace {

constexpr double rowHeight = 17;
constexpr double glyphWidth = 18;
constexpr double barWidth = 70;
constexpr double spacing = 12;
constexpr std::size_t mostEntries = 24;

QFont legendFont(const FigureStyle& style, bool isTitle) {
    return style.font(FigureStyle::textSize, isTitle ? QFont::Bold : QFont::Normal);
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

void paintBar(QPainter& painter, const QRectF& box, const figure::ColourBar& bar, const FigureStyle& style) {
    constexpr int steps = 35;
    const QString low = QString::fromStdString(bar.low);
    const double left = box.left() + QFontMetricsF(painter.font()).horizontalAdvance(low) + 4;
    const double lowest = bar.scale == figure::Colour::Role::Diverging ? -1 : 0;
    for (int step = 0; step < steps; ++step) {
        const double start = barWidth * step / steps;
        painter.fillRect(
            QRectF(left + start, box.center().y() - 5, std::min(3.0, barWidth - start), 10),
            style.colour({bar.scale, 0, static_cast<float>(std::lerp(lowest, 1.0, step / (steps - 1.0)))}));
    }
    painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, low);
    painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, QString::fromStdString(bar.high));
}

} // namespace

LegendLayout::LegendLayout(const figure::Legend& legend, QSizeF room, const FigureStyle& style) {
    using Place = figure::Legend::Place;
    if (legend.place == Place::Nowhere) {
        return;
    }
    if (!legend.title.empty() && !legend.entries.empty()) {
        cells_.push_back({QString::fromStdString(legend.title)});
    }
    for (std::size_t i = 0; i < std::min(legend.entries.size(), mostEntries); ++i) {
        cells_.push_back({QString::fromStdString(legend.entries[i].label), legend.entries[i]});
    }
    if (legend.entries.size() > mostEntries) {
        cells_.push_back({"…"});
    }
    if (legend.bar) {
        cells_.push_back({QString::fromStdString(legend.bar->title)});
        cells_.push_back({QString::fromStdString(legend.bar->low + legend.bar->high), *legend.bar});
    }
    const double widest = legend.place == Place::Right ? room.width() / 2 : room.width();
    for (Cell& cell : cells_) {
        const QFontMetricsF metrics(legendFont(style, cell.key.index() == 0));
        const double keyWidth = std::array{0.0, glyphWidth, barWidth + 8}[cell.key.index()];
        cell.text = metrics.elidedText(cell.text, Qt::ElideMiddle, widest - keyWidth);
        cell.box.setSize({metrics.horizontalAdvance(cell.text) + keyWidth, rowHeight});
    }
    legend.place == Place::Right ? placeInColumns(room.height()) : placeInRows(room.width());
}

void LegendLayout::placeInRows(double width) {
    QPointF next;
    auto rowStart = cells_.begin();
    const auto centreRow = [&](auto rowEnd) {
        for (; rowStart != rowEnd; ++rowStart) {
            rowStart->box.translate((width - next.x() + spacing) / 2, 0);
        }
    };
    for (auto cell = cells_.begin(); cell != cells_.end(); ++cell) {
        if (next.x() > 0 && next.x() + cell->box.width() > width) {
            centreRow(cell);
            next = {0, next.y() + rowHeight};
        }
        cell->box.moveTopLeft(next);
        next.rx() += cell->box.width() + spacing;
        size_ = {width, cell->box.bottom()};
    }
    centreRow(cells_.end());
}

void LegendLayout::placeInColumns(double height) {
    QPointF next;
    for (Cell& cell : cells_) {
        if (next.y() > 0 && next.y() + rowHeight > height) {
            next = {size_.width() + spacing, 0};
        }
        cell.box.moveTopLeft(next);
        next.ry() += rowHeight;
        size_ = size_.expandedTo({cell.box.right(), cell.box.bottom()});
    }
}

void LegendLayout::paint(QPainter& painter, QPointF origin, const FigureStyle& style) const {
    for (const Cell& cell : cells_) {
        QRectF box = cell.box.translated(origin);
        if (const auto* entry = std::get_if<figure::LegendEntry>(&cell.key)) {
            paintGlyph(painter, {box.left() + 7, box.center().y()}, *entry, style);
            box.setLeft(box.left() + glyphWidth);
        }
        painter.setPen(style.ink);
        painter.setFont(legendFont(style, cell.key.index() == 0));
        if (const auto* bar = std::get_if<figure::ColourBar>(&cell.key)) {
            paintBar(painter, box, *bar, style);
        } else {
            painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, cell.text);
        }
    }
}

} // namespace chronoscope::widgets
