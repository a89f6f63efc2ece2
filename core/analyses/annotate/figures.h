#pragma once

#include "core/analyses/annotate/study.h"

namespace chronoscope::annotate {

/// Every sample on the time axis, with its interval.
[[nodiscard]] figure::Figure overviewFigure(const Study& study, const Selection& selection);

/// The selected samples' log likelihoods and posteriors.
[[nodiscard]] figure::Figure sampleFigure(const Study& study, const Selection& selection);

/// The selected genes' curves, with the reference and the samples.
[[nodiscard]] figure::Figure geneFigure(const Study& study, const Selection& selection);

/// The samples' first two principal components, coloured as recorded and as estimated.
[[nodiscard]] figure::Figure pcaFigure(const Study& study, const Selection& selection);

} // namespace chronoscope::annotate
