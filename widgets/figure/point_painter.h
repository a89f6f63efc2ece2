#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

class QPainter;

namespace chronoscope::widgets {

[[nodiscard]] double radiusOf(figure::Points::Size size, const QRectF& plot);

void paintSymbol(QPainter& painter, QPointF centre, double radius, figure::Shape shape, figure::Colour colour,
                 const FigureStyle& style);

void paintPoints(QPainter& painter, const figure::Points& points, const PanelGeometry& geometry,
                 const FigureStyle& style);

} // namespace chronoscope::widgets
