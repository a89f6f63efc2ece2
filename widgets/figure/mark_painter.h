#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

class QPainter;

namespace chronoscope::widgets {

void paintMarks(QPainter& painter, const figure::Panel& panel, const PanelGeometry& geometry, const FigureStyle& style);

} // namespace chronoscope::widgets
