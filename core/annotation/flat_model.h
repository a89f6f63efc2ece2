#pragma once

#include "core/annotation/gene_curves.h"

namespace chronoscope::annotation {

/// The paper's two gene filters: log likelihoods under each gene's Gaussian process and under a Gaussian with its
/// mean and variance in the reference.
struct FlatComparison {
    /// `reference` and `samples` are on the scale of the curves; `atTimes` are the curves at the reference's times.
    FlatComparison(const Matrix& reference, const Matrix& samples, const GeneCurves& atTimes);
    FlatComparison() = default;

    Vector referenceGp, referenceFlat;
    Vector samplesGp, samplesFlat; ///< Each sample counts at the reference time that suits the gene best.

    [[nodiscard]] bool flatInReference(Index gene) const { return referenceGp[gene] + 2 < referenceFlat[gene]; }
    [[nodiscard]] bool flatInSamples(Index gene) const { return samplesGp[gene] < samplesFlat[gene]; }
};

} // namespace chronoscope::annotation
