#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

class QGraphicsScene;

namespace chronoscope::widgets {

/// Adds a panel's axes, bands and lines to the scene. This is all that Qt Charts does for us.
void addChart(QGraphicsScene& scene, const figure::Panel& panel, const PanelGeometry& geometry,
              const FigureStyle& style);

} // namespace chronoscope::widgets
