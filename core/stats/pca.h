#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

namespace chronoscope {

struct Pca {
    Matrix scores;    ///< Samples x components. Components that the data cannot give are zero.
    Vector explained; ///< Each component's share of the variance.
};

/// Principal components of the samples (columns). Genes are centred, not scaled; a missing value is its gene's mean.
[[nodiscard]] Pca principalComponents(const Matrix& values, Index count, Progress progress = {});

} // namespace chronoscope
