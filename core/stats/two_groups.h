#pragma once

#include "core/data/matrix.h"

namespace chronoscope {

/// Which columns of a table are compared with which.
struct TwoGroups {
    struct Member {
        Index column = 0;
        bool second = false; ///< The difference is the second group less the first.
        Index batch = 0;     ///< From 0. Each batch has a level of its own.
    };
    std::vector<Member> members;

    [[nodiscard]] Indices columns() const;

    /// The same design for a table that holds just its columns, in order.
    [[nodiscard]] TwoGroups compacted() const;

    /// Whether some batch has members of both groups. Otherwise batch and group cannot be told apart.
    [[nodiscard]] bool isSeparable() const;

    /// Residual degrees of freedom of a gene with no missing value.
    [[nodiscard]] Index degrees() const;
};

/// Each gene's least-squares fit. Missing values are skipped; what the rest cannot give is missing.
struct GroupFit {
    Vector difference;
    Vector unscaledVariance; ///< Of the difference, for a residual variance of 1.
    Vector residualVariance;
    Vector degrees;
    Vector mean;        ///< Unweighted, over both groups.
    Matrix batchLevels; ///< Genes x batches: the first group's fitted value.
};

/// `weights` is like `values`, or empty. Batches are absorbed by centring, so the cost does not grow with their number.
[[nodiscard]] GroupFit fitTwoGroups(const Matrix& values, const TwoGroups& design, const Matrix& weights = {});

} // namespace chronoscope
