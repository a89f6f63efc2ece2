#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

namespace chronoscope::sampling {

/// For each gene, the variance that a wave of this period explains. Missing for one with under 75% of its values.
[[nodiscard]] Vector wavePowers(const Matrix& logValues, std::span<const double> times, double period,
                                Progress progress = {});

/// From 1 for the strongest. Genes with no power share the last place.
[[nodiscard]] Vector powerRanks(const Vector& powers);

} // namespace chronoscope::sampling
