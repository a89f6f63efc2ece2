#pragma once

#include "core/analyses/annotate/study.h"

namespace chronoscope::annotate {

/// Every sample on the time axis, with its interval.
[[nodiscard]] figure::Figure overviewFigure(const Study& study, const Selection& selection);

/// The same round a dial, for a cyclic reference.
[[nodiscard]] figure::Figure clockFigure(const Study& study, const Selection& selection);

/// The selected samples' log likelihoods and posteriors.
[[nodiscard]] figure::Figure sampleFigure(const Study& study, const Selection& selection);

/// One sample's genes, observed against expected.
[[nodiscard]] figure::Figure evidenceFigure(const Study& study, const Selection& selection);

/// Recorded against estimated time or phase.
[[nodiscard]] figure::Figure labelsFigure(const Study& study, const Selection& selection);

/// The selected genes' curves, with the reference and the samples.
[[nodiscard]] figure::Figure geneFigure(const Study& study, const Selection& selection);

/// The samples' first two principal components, coloured as recorded and as estimated.
[[nodiscard]] figure::Figure pcaFigure(const Study& study, const Selection& selection);

/// The growth curves, which the setup must have, under the phases.
[[nodiscard]] figure::Figure growthFigure(const ReferenceSetup& setup, const Selection& selection);

} // namespace chronoscope::annotate
