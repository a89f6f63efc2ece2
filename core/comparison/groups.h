#pragma once

#include "core/comparison/partitions.h"

namespace chronoscope::comparison {

inline constexpr Index mostGroups = 9;

struct Groups {
    Labels labels;        ///< For each gene, the largest group first.
    double agreement = 1; ///< The adjusted Rand index of the groups that each chain gives alone.
};

/// Gathers many clusters into a few groups. No one partition of real genes recurs, but the mean of the clusters that
/// held a gene does, so those means are grouped by k-means. `states` are one chain's and then as many of the other's.
[[nodiscard]] Groups gatherClusters(const std::vector<ChainState>& states, Progress progress = {});

} // namespace chronoscope::comparison
