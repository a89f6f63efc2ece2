#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

namespace chronoscope::annotation {

struct Neighbours {
    Matrix distances; ///< Reference samples x samples: Euclidean, scaled up where genes are missing.
    Index voters = 1;
    std::vector<double> times;
};

/// The paper's baseline: each sample gets the commonest time among its nearest reference samples, ties going to the
/// nearer. Their number is the smallest that gets most reference samples right when each is left out.
[[nodiscard]] Neighbours nearestNeighbours(const Matrix& reference, const std::vector<double>& referenceTimes,
                                           const Matrix& samples, Progress progress = {});

} // namespace chronoscope::annotation
