#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

class QPainter;

namespace chronoscope::widgets {

void paintGraph(QPainter& painter, const figure::Graph& graph, const PanelGeometry& geometry, const FigureStyle& style);

/// The topmost node at a position in the scene, or null.
[[nodiscard]] const figure::Node* nodeAt(const figure::Graph& graph, const PanelGeometry& geometry, QPointF position,
                                         const FigureStyle& style);

} // namespace chronoscope::widgets
