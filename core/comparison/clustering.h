#pragma once

#include "core/comparison/partitions.h"

namespace chronoscope::comparison {

/// More clusters than this are also gathered into a few groups.
inline constexpr Index mostToRead = 12;

struct Clustering {
    std::vector<Chain> chains;      ///< Two, with their states moved to the next.
    std::vector<ChainState> states; ///< The first chain's, then the second's.
    Labels clusters;                ///< Dahl's partition, the largest cluster first.
    double agreement = 1;           ///< The adjusted Rand index of the two chains' own partitions.
    std::vector<std::vector<Membership>> memberships;

    Labels groups; ///< For each gene; a cluster is never divided. The clusters themselves, if those are few.
    double groupAgreement = 1;

    [[nodiscard]] bool isGrouped() const { return labelCount(clusters) > mostToRead; }
};

/// `points` are those of Profiles. The same seed gives the same result, on any number of threads.
[[nodiscard]] Clustering clusterPoints(const Matrix& points, const SamplerOptions& options, std::uint64_t seed,
                                       Progress progress = {});

} // namespace chronoscope::comparison
