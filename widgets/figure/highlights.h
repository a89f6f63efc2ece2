#pragma once

#include "widgets/figure/figure_style.h"
#include "widgets/figure/panel_geometry.h"

class QPainter;

namespace chronoscope::widgets {

/// The symbol that the figure has for a name, or else the name.
[[nodiscard]] QString shownName(const figure::Figure& figure, const std::string& name);

/// Marks what is selected in one of the figure's panels: a ring round a point, with its name where that covers no
/// other; a frame round a box; a notch beside a heat map's row.
void paintHighlights(QPainter& painter, const figure::Figure& figure, const figure::Panel& panel,
                     const PanelGeometry& geometry, const FigureStyle& style);

} // namespace chronoscope::widgets
