#pragma once

#include "core/data/matrix.h"

/// Estimates the a in x[t] = Σ a[k]·x[t − 1 − k] + noise, for series with a mean of zero and an order below their
/// length.
namespace chronoscope::rhythm {

/// Several series go through each step together, one in each row, which keeps the processor's lanes full.
inline constexpr Index seriesAtOnce = 8;
using SeriesBatch = Eigen::Array<double, seriesAtOnce, Eigen::Dynamic>;
using SeriesLanes = Eigen::Array<double, seriesAtOnce, 1>;

[[nodiscard]] SeriesBatch yuleWalker(const SeriesBatch& series, Index order);
[[nodiscard]] SeriesBatch burg(const SeriesBatch& series, Index order);

/// By the exact Gaussian likelihood of a stationary process with a free mean, climbed from zero.
[[nodiscard]] SeriesBatch maximumLikelihood(const SeriesBatch& series, Index order);

/// Levinson's step from `order` coefficients, in the first columns, to one more.
template <class Coefficients, class Reflection>
void raiseOrder(Coefficients& a, Index order, const Reflection& reflection) {
    for (Index low = 0, high = order - 1; low <= high; ++low, --high) {
        const Reflection first = a.col(low) - reflection * a.col(high);
        a.col(high) -= reflection * a.col(low);
        a.col(low) = first;
    }
    a.col(order) = reflection;
}

} // namespace chronoscope::rhythm
