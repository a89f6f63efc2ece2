#pragma once

#include "core/data/matrix.h"

namespace chronoscope {

/// The leaves of the average-linkage tree of a symmetric matrix of distances, from left to right. At each fork the
/// branches are turned so that their nearest ends meet. O(n²).
[[nodiscard]] Indices clusteredOrder(const Matrix& distances);

/// Between the columns, with a missing value standing at its row's mean.
[[nodiscard]] Matrix columnDistances(const Matrix& values);

} // namespace chronoscope
