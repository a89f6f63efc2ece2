#pragma once

#include "core/data/figure.h"

#include <QRectF>
#include <QStringList>

namespace chronoscope::widgets {

/// The part of an axis that is shown, and round numbers along it.
struct AxisScale {
    Range range;
    double tickStep = 1;

    /// `length` is the room for the axis, in labels.
    [[nodiscard]] static AxisScale fit(const figure::Axis& axis, Range data, double length);

    [[nodiscard]] int decimals() const;
    [[nodiscard]] QStringList labels() const;
};

struct Extent {
    Range x, y;
};

/// What the panel's marks cover.
[[nodiscard]] Extent extentOf(const figure::Panel& panel);

/// Maps a panel's data to its plot area in the scene.
struct PanelGeometry {
    QRectF plot;
    AxisScale x, y;

    [[nodiscard]] QPointF toScene(double dataX, double dataY) const;
    [[nodiscard]] bool shows(double dataX, double dataY) const;

    /// The part of a curve that lies over the x range. SVG has no clipping of its own.
    [[nodiscard]] QList<QPointF> clip(const std::vector<double>& xs, const std::vector<double>& ys) const;
};

} // namespace chronoscope::widgets
