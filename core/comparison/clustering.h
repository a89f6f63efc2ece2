#pragma once

#include "core/comparison/partitions.h"

namespace chronoscope::comparison {

/// Unless so many clusters hold 95% of the genes, and the chains roughly agree, the clusters are also gathered into
/// groups.
inline constexpr Index mostToRead = 12;

struct Clustering {
    std::vector<Chain> chains;      ///< Two, with their states moved to the next.
    std::vector<ChainState> states; ///< The first chain's, then the second's.
    Labels clusters;                ///< Dahl's partition, the largest cluster first.
    double agreement = 1;           ///< The adjusted Rand index of the two chains' own partitions.
    std::vector<std::vector<Membership>> memberships;

    bool isGrouped = false;
    Labels groups; ///< For each gene. The clusters themselves, unless they are grouped.
    double groupAgreement = 1;
};

/// `points` are those of Profiles. The same seed gives the same result, on any number of threads.
[[nodiscard]] Clustering clusterPoints(const Matrix& points, const SamplerOptions& options, std::uint64_t seed,
                                       Progress progress = {});

} // namespace chronoscope::comparison
