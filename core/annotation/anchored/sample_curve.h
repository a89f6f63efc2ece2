#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

/// Scores a batch at the grid's points, coarse to fine, on the platform that was last fitted to it. Matrices are grid
/// points x samples.
class CurveScorer {
public:
    /// `times` are the samples' current ones. Their priors only help to choose the points.
    CurveScorer(const ReferenceModel& model, const BatchFit& fit, const std::vector<double>& times,
                const Matrix& logPriors);

    /// Rough log posteriors, from a few thousand genes.
    [[nodiscard]] Matrix survey(Progress progress) const;

    /// Log posteriors from twice as many, but only round the best points of earlier ones.
    [[nodiscard]] Matrix revisit(const Matrix& beliefs, Progress progress) const;

    /// From all genes. Exact at every few points, more of them where the earlier `beliefs` are high, and at all points
    /// round the best of those.
    [[nodiscard]] Matrix logLikelihood(const Matrix& beliefs, Progress progress) const;

private:
    /// At each sample's `firstPoints` and round the `refined` best coarse ones; unknown elsewhere. A second pass over
    /// the genes is saved where the first points already hold those.
    [[nodiscard]] Matrix score(const std::vector<Indices>& firstPoints, Index refined, Index mostGenes,
                               Progress progress) const;
    [[nodiscard]] Indices bestCoarsePoints(const Vector& belief, Index count) const;
    [[nodiscard]] Indices outlinePoints(const Vector& belief) const;

    /// `points` and all from each of the coarse `centres` to its coarse neighbours, in order.
    [[nodiscard]] Indices withSurroundings(const Indices& points, const Indices& centres) const;

    const ReferenceModel& model_;
    const BatchFit& fit_;
    const Matrix& logPriors_;
    Indices inOrderOfTime_;
    std::vector<double> times_;
    Indices coarsePoints_;
};

} // namespace chronoscope::annotation
