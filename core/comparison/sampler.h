#pragma once

#include "core/numeric/progress.h"
#include "core/numeric/random.h"

namespace chronoscope::comparison {

/// No new cluster is opened beyond this many, which bounds the cost of a sweep.
inline constexpr Index mostClusters = 512;

/// Each gene's cluster, from 0 with none skipped.
using Labels = std::vector<std::uint16_t>;

struct SamplerOptions {
    int burnIn = 100; ///< Sweeps before the first state is kept.
    int kept = 50;
    int thinning = 4;
};

struct ChainState {
    Labels labels;
    Matrix means; ///< Posterior means, a column a cluster.
};

struct Chain {
    std::vector<ChainState> states;
    Vector variances;                  ///< The noise along each axis, averaged over the states.
    std::vector<double> clusterCounts; ///< After every sweep, as is the next.
    std::vector<double> logNoise;      ///< The mean over the axes of log₂ of their noise's standard deviation.

    /// 1, 2, 3 …
    [[nodiscard]] std::vector<double> sweeps() const {
        return toStdVector(Vector::LinSpaced(std::ssize(logNoise), 1, static_cast<double>(logNoise.size())));
    }
};

/// Samples a Dirichlet-process mixture of normals with a variance for each axis and a scale for each gene: collapsed
/// Gibbs sweeps (Neal 2000) with sequentially allocated splits and merges (Dahl & Newcomb 2022). `points` has a column
/// for each gene and a mean square of 1. A sweep costs O(genes · clusters · axes).
[[nodiscard]] Chain sampleChain(const Matrix& points, const SamplerOptions& options, Random random,
                                Progress progress = {});

} // namespace chronoscope::comparison
