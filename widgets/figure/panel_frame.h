#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

#include <QMarginsF>

class QPainter;

/// What stands round a plot area: the title, the bar of spans, the axis titles and the category names.
namespace chronoscope::widgets {

/// The room that the frame needs if panel and frame together have this size.
[[nodiscard]] QMarginsF frameMargins(const figure::Panel& panel, QSizeF size, const FigureStyle& style);

[[nodiscard]] PanelGeometry geometryIn(const figure::Panel& panel, const QRectF& plot);

[[nodiscard]] QRectF spanBar(const figure::Panel& panel, const QRectF& cell, const PanelGeometry& geometry);

void paintFrame(QPainter& painter, const figure::Panel& panel, const QRectF& cell, const PanelGeometry& geometry,
                const FigureStyle& style);

} // namespace chronoscope::widgets
