#pragma once

#include "widgets/figure/figure_style.h"

#include <QList>
#include <QRectF>

class QPainter;

namespace chronoscope::widgets {

/// A legend's title and entries in centred rows of a given width.
class LegendLayout {
public:
    LegendLayout(const figure::Legend& legend, double width, const FigureStyle& style);

    [[nodiscard]] double height() const { return cells_.empty() ? 0 : cells_.back().box.bottom(); }
    void paint(QPainter& painter, QPointF origin, const FigureStyle& style) const;

private:
    struct Cell {
        QRectF box;
        QString text;
        std::optional<figure::LegendEntry> entry; ///< Absent for the title.
    };
    std::vector<Cell> cells_;
};

} // namespace chronoscope::widgets
