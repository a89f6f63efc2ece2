#pragma once

#include "core/analyses/rhythm/study.h"

namespace chronoscope::rhythms {

[[nodiscard]] figure::Figure waveFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure changedWaveFigure(const Study& study, const Selection& selection);

[[nodiscard]] figure::Figure phaseMapFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure peakTimesFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure precisionFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure changesFigure(const Study& study, const Selection& selection);

[[nodiscard]] figure::Figure detectorsFigure(const Study& study, const Selection& selection);
[[nodiscard]] figure::Figure consensusFigure(const Study& study, const Selection& selection);

/// The nights within a stretch of time, if the user stated one. They recur daily, or by the cycle if that is not about
/// a day.
[[nodiscard]] std::vector<Range> nightsWithin(const Study& study, Range times);

} // namespace chronoscope::rhythms
