#pragma once

#include "core/data/figure.h"

#include <QPolygonF>
#include <QStringList>

namespace chronoscope::widgets {

/// The part of an axis that is shown, and round numbers along it.
struct AxisScale {
    Range range;
    double tickStep = 1;

    /// `length` is the room for the axis, in labels.
    [[nodiscard]] static AxisScale over(Range range, double length);

    struct Tick {
        double value = 0;
        QString label;
    };
    [[nodiscard]] std::vector<Tick> ticks() const;
};

struct Extent {
    Range x, y;
};

/// What the panel's axes span: as they state, or else a little more than its marks cover.
[[nodiscard]] Extent extentOf(const figure::Panel& panel);

/// Maps a panel's data to its plot area in the scene.
struct PanelGeometry {
    QRectF plot;
    AxisScale x, y;

    [[nodiscard]] QPointF toScene(double dataX, double dataY) const {
        return {plot.left() + plot.width() * (dataX - x.range.min) / x.range.width(),
                plot.bottom() - plot.height() * (dataY - y.range.min) / y.range.width()};
    }
    [[nodiscard]] QPointF toData(QPointF position) const;
    [[nodiscard]] bool shows(double dataX, double dataY) const {
        return dataX >= x.range.min && dataX <= x.range.max && dataY >= y.range.min && dataY <= y.range.max;
    }

    /// The part of a box that lies in the plot area.
    [[nodiscard]] QRectF boxIn(Range xs, Range ys) const;

    /// The pieces of a curve, and the part of an area, that lie in the plot area. Qt's SVG has no clipping of its own.
    [[nodiscard]] QList<QPolygonF> curveIn(const std::vector<double>& xs, const std::vector<double>& ys) const;
    [[nodiscard]] QPolygonF areaIn(const std::vector<double>& xs, const std::vector<double>& ys) const;
};

} // namespace chronoscope::widgets
