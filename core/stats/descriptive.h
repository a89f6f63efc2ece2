#pragma once

#include "core/data/matrix.h"

/// Summaries that skip missing values, and are missing themselves where no value is left.
namespace chronoscope {

/// Any vector, or any row or column of a matrix, without a copy.
using VectorView = Eigen::Ref<const Vector, 0, Eigen::InnerStride<>>;

/// Interpolates between order statistics, as R does by default.
[[nodiscard]] double quantile(const VectorView& values, double probability);
[[nodiscard]] double median(const VectorView& values);
[[nodiscard]] double mean(const VectorView& values);

/// Over the positions where both have a value.
[[nodiscard]] double pearson(const VectorView& a, const VectorView& b);
[[nodiscard]] double spearman(const VectorView& a, const VectorView& b);

/// From 1; ties share their mean rank.
[[nodiscard]] Vector ranks(const VectorView& values);

/// Positions in ascending order of value, with ties in their given order and missing values last.
[[nodiscard]] Indices ascendingOrder(const VectorView& values);

/// Ascending, without repeats or missing values.
[[nodiscard]] std::vector<double> distinctValues(std::span<const double> values);

struct RowMoments {
    Vector count;
    Vector mean;
    Vector variance; ///< Over n, not n − 1.
};

[[nodiscard]] RowMoments rowMoments(const Matrix& values);

} // namespace chronoscope
