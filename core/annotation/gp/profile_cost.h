#pragma once

#include "core/annotation/gp/replicate_summary.h"

/// The marginal likelihood with the signal variance maximised out, as a cost that needs no logarithm to compare:
///
///     cost = Q · det(K + r I)^(1/N),    Q = yᵀ (K + r I)⁻¹ y,    log likelihood = −N/2 · (ln(2π cost / N) + 1)
///
/// for N observations y, the unit kernel K and the noise-to-signal ratio r. Results are genes x ratios.
namespace chronoscope::annotation {

/// For genes of one pattern: one eigendecomposition, after which the cost is linear in the squared projections.
class SharedCost {
public:
    SharedCost(const ReplicateSummary& course, Index exemplar, const Matrix& kernel, const Vector& ratios);
    [[nodiscard]] Matrix of(const Indices& genes) const;

private:
    const ReplicateSummary& course_;
    Matrix basis_;
    Matrix weights_;
};

/// For genes with patterns of their own: one reduction to tridiagonal form each, a gene to a vector lane.
[[nodiscard]] Matrix separateCost(const ReplicateSummary& course, const Indices& genes, const Matrix& kernel,
                                  const Vector& ratios);

} // namespace chronoscope::annotation
