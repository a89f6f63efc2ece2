#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

/// Scores samples at the grid's points on one platform, coarse to fine. A sample's depth and nuisance directions are
/// fitted anew at each point.
class CurveScorer {
public:
    struct Sample {
        BatchFit::Adjusted adjusted;
        FloatVector present;
        Vector logPrior;
    };

    /// What several `samples` will share is worked out once.
    CurveScorer(const ReferenceModel& model, const Platform& platform, Index samples);

    /// A rough log posterior, from a few thousand genes.
    [[nodiscard]] Vector survey(const Sample& sample) const;

    /// The log posterior from all genes, but only round the best points of an earlier one.
    [[nodiscard]] Vector revisit(const Sample& sample, const Vector& belief) const;

    /// Exact at every few points, and at all points round the best of those. The prior only helps to choose them.
    [[nodiscard]] Vector logLikelihood(const Sample& sample) const;

private:
    /// At the `coarse` points and round the `refined` best of them; unknown elsewhere.
    [[nodiscard]] Vector score(const Sample& sample, const Indices& coarse, const FloatMatrix& expected, Index refined,
                               Index mostGenes) const;
    [[nodiscard]] Indices bestCoarsePoints(const Vector& belief, Index count) const;
    [[nodiscard]] Indices pointsToRefine(const Vector& belief, Index count) const;

    const ReferenceModel& model_;
    const Platform& platform_;
    FloatMatrix loadings_; ///< The nuisance directions. Like `coarseExpected_`, in blocks of genes.
    Indices coarsePoints_;
    FloatMatrix coarseExpected_;
};

} // namespace chronoscope::annotation
