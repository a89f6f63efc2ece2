#pragma once

#include "widgets/figure/figure_style.h"

#include <QList>
#include <QRectF>

class QPainter;

namespace chronoscope::widgets {

/// A legend's title, entries and colour bar: in centred rows or, to the right of the panels, in a column.
class LegendLayout {
public:
    /// `room` is the whole figure's.
    LegendLayout(const figure::Legend& legend, QSizeF room, const FigureStyle& style);

    [[nodiscard]] QSizeF size() const { return size_; }
    void paint(QPainter& painter, QPointF origin, const FigureStyle& style) const;

private:
    struct Cell {
        QString text;
        std::variant<std::monostate, figure::LegendEntry, figure::ColourBar> key; ///< A title has none.
        QRectF box;
    };

    void placeInRows(double width);
    void placeInColumns(double height);

    std::vector<Cell> cells_;
    QSizeF size_{0, 0};
};

} // namespace chronoscope::widgets
