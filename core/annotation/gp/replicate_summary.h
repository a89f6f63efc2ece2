#pragma once

#include "core/data/matrix.h"

namespace chronoscope::annotation {

/// All that a Gaussian process needs of a course with replicates and missing values: its size is then the number of
/// distinct times, not of samples. With C the counts, the reduced covariance is √C K √C + r I.
struct ReplicateSummary {
    ReplicateSummary(const Matrix& values, std::span<const double> sampleTimes);

    std::vector<double> times; ///< Distinct and ascending.
    Indices timeOfSample;      ///< Positions in `times`.
    Matrix rootCounts;         ///< Genes x times: √(values present).
    Matrix scaledMeans;        ///< Genes x times: their mean, times rootCounts.
    Vector withinSquares;      ///< Sum of squares about those means.
    Vector totalSquares;       ///< About zero.
    Vector observations;
    Indices pattern; ///< Genes with equal counts have the same number here, and share their factorisations.

    [[nodiscard]] Index genes() const { return rootCounts.rows(); }

    /// √C K √C for this gene's counts.
    [[nodiscard]] Matrix weighted(const Matrix& kernel, Index gene) const;

    struct Groups {
        std::vector<Indices> shared; ///< Each has one pattern.
        Indices alone;
    };
    /// Sorts genes into groups of one pattern with at least `minShared` members, and the rest.
    [[nodiscard]] Groups byPattern(const Indices& members, Index minShared) const;
};

} // namespace chronoscope::annotation
