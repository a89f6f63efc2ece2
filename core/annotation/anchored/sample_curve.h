#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

/// Scores samples at some of the grid's points, on one platform.
class CurveScorer {
public:
    CurveScorer(const ReferenceModel& model, const Platform& platform, Indices points);

    /// The sample's log likelihood at each point, with its depth and nuisance directions fitted anew at each.
    [[nodiscard]] Vector logLikelihood(const BatchFit::Adjusted& sample, const FloatVector& present) const;

private:
    const ReferenceModel& model_;
    const Platform& platform_;
    Indices points_;
    FloatMatrix expected_;
};

} // namespace chronoscope::annotation
