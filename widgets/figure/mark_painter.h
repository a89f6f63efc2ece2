#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

class QPainter;

namespace chronoscope::widgets {

void paintSymbol(QPainter& painter, QPointF centre, double radius, figure::Shape shape, figure::Colour colour,
                 const FigureStyle& style);

/// The marks that Qt Charts is too slow for, and rings round the highlighted points.
void paintMarks(QPainter& painter, const figure::Panel& panel, const PanelGeometry& geometry,
                const Selection& highlighted, const FigureStyle& style);

} // namespace chronoscope::widgets
