#pragma once

#include "core/comparison/comparison.h"

namespace chronoscope::comparison {

/// Fewer genes than this in common are no overlap: every comparison shares the control, and so its outliers.
inline constexpr Index leastSharedGenes = 5;

enum class Measure { Overlap, Signed, TopGenes, Distance };

/// How alike the effects of perturbations are. Each matrix has a row and a column for each.
struct Network {
    /// The comparisons are of one table, with this many rows.
    Network(const std::vector<const Comparison*>& comparisons, Index tableRows);

    Matrix shared;   ///< The number of genes called in both.
    Matrix overlap;  ///< Jaccard's index of the called genes.
    Matrix signedly; ///< The correlation of mean differences, over the genes called in either.
    Matrix topGenes; ///< The correlation of distances, over the 5% most distant genes of either.
    Matrix distance; ///< The correlation of distances, as published.

    [[nodiscard]] const Matrix& by(Measure measure) const;
};

} // namespace chronoscope::comparison
