#pragma once

#include "core/annotation/gp/replicate_summary.h"

/// The marginal likelihood with the signal variance maximised out, as a cost that needs no logarithm to compare:
///
///     cost = Q · det(K + r I)^(1/N),    Q = yᵀ (K + r I)⁻¹ y,    log likelihood = −N/2 · (ln(2π cost / N) + 1)
///
/// for N observations y, the unit kernel K and the noise-to-signal ratio r. Results are genes x ratios.
namespace chronoscope::annotation {

/// For genes of one pattern: one eigendecomposition, after which the cost is linear in the squared projections. A
/// smooth kernel has few directions; all others are noise alone, and one sum of squares stands for them.
class SharedCost {
public:
    SharedCost(const ReplicateSummary& course, Index exemplar, const Matrix& kernel, const Vector& ratios);
    [[nodiscard]] Matrix of(const Indices& genes) const;

private:
    const ReplicateSummary& course_;
    Matrix basis_;
    Matrix weights_;
};

/// For genes with patterns of their own: one reduction to tridiagonal form each, a gene to a vector lane. A smooth
/// kernel is ΦΦᵀ for a Φ of few columns; then the smaller matrix ΦᵀCΦ is reduced instead, by Woodbury's identity.
class SeparateCost {
public:
    SeparateCost(const ReplicateSummary& course, Matrix kernel, const Vector& ratios);
    [[nodiscard]] Matrix of(const Indices& genes) const;

    /// A row for each gene.
    struct Systems {
        Matrix triangles; ///< The lower one of each matrix, row by row.
        Matrix vectors;
    };
    /// Genes x ratios: vᵀ(M + r I)⁻¹v and ln det(M + r I).
    struct Solutions {
        Matrix quadratic, logDeterminant;
    };

private:
    [[nodiscard]] Systems systemsOf(const Indices& genes) const;

    const ReplicateSummary& course_;
    Matrix kernel_;
    Vector ratios_;
    Matrix factor_; ///< Φ, or empty if that would save nothing.
    Matrix pairs_;  ///< The products of its columns, in the order of a triangle.
};

[[nodiscard]] SeparateCost::Solutions solveForRatios(const SeparateCost::Systems& systems, const Vector& ratios);

} // namespace chronoscope::annotation
