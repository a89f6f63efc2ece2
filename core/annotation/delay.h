#pragma once

#include "core/annotation/annotation.h"
#include "core/stats/differential.h"

namespace chronoscope::annotation {

/// A treatment against its control, split into a shift along the reference's course and what is left.
struct DelayAnalysis {
    double shift = missing; ///< The treated samples' time less the controls'. Negative means that they are behind.
    Range interval{missing, missing};

    Differences raw;      ///< Over the modelled genes, as measured.
    Differences adjusted; ///< After taking away what the reference predicts from each sample's time.
};

/// The annotation must be the anchored method's, and the design's samples must all have a time. Its batches are the
/// samples taken at one clock time, and it must have residual degrees of freedom.
[[nodiscard]] DelayAnalysis separateDelay(const Annotation& annotation, const TwoGroups& design);

} // namespace chronoscope::annotation
