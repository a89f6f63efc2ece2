#pragma once

#include "core/analyses/compare/study.h"

namespace chronoscope::compare {

[[nodiscard]] figure::Figure geneFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure rankingFigure(const Study& study, const Selection& selection);

[[nodiscard]] figure::Figure galleryFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure bunchesFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure bunchTermsFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure heatMapFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure chainsFigure(const Study& study, const Selection& selection);

/// Adds a smooth curve through values at the basis's times, over the period that the part's condition `own` covers.
/// It gets a band unless `margin` is empty or unknown.
void addCurve(figure::Panel& panel, const Part& part, Index own, const comparison::Estimate& curve,
              figure::Colour colour, figure::Stroke stroke = figure::Stroke::Solid);

/// Empty if the only condition has no name.
[[nodiscard]] figure::Legend conditionsLegend(const Study& study, const Part& part, figure::LegendEntry::Glyph glyph);

} // namespace chronoscope::compare
