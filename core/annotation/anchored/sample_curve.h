#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

/// Scores samples along the course on one platform, coarse to fine.
class CurveScorer {
public:
    /// The curves will be exact at every few grid points, and at all points round the `refined` best of those.
    CurveScorer(const ReferenceModel& model, const Platform& platform, Index refined);

    /// The sample's log likelihood at each grid point, with its depth and nuisance directions fitted anew at each.
    /// `logPrior` only helps to choose where to be exact.
    [[nodiscard]] Vector logLikelihood(const BatchFit::Adjusted& sample, const FloatVector& present,
                                       const Vector& logPrior) const;

private:
    [[nodiscard]] Indices pointsToRefine(const Vector& coarseCurve) const;

    const ReferenceModel& model_;
    const Platform& platform_;
    Index refined_;
    Indices coarsePoints_;
    FloatMatrix coarseExpected_;
};

} // namespace chronoscope::annotation
