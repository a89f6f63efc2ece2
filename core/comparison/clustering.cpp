#include "core/comparison/clustering.h"

#include "core/comparison/groups.h"
#include "core/numeric/parallel.h"

#include <algorithm>
#include <utility>

namespace chronoscope::comparison {

Clustering clusterPoints(const Matrix& points, const SamplerOptions& options, std::uint64_t seed, Progress progress) {
    Clustering found{.chains = std::vector<Chain>(2)};
    std::vector<Labels> best(2);
    parallelFor(2, {}, [&](Index i) {
        found.chains[i] = sampleChain(points, options, Random(seed, i), progress.part(0.46));
        best[i] = found.chains[i].states[dahlState(found.chains[i].states, progress.part(0.01))].labels;
    });
    for (Chain& chain : found.chains) {
        std::ranges::move(chain.states, std::back_inserter(found.states));
        chain.states.clear();
    }
    if (dahlLoss(best[1], found.states) < dahlLoss(best[0], found.states)) {
        std::swap(best[0], best[1]);
    }
    found.groups = found.clusters = largestFirst(best[0]);
    found.groupAgreement = found.agreement = adjustedRand(best[0], best[1]);
    found.memberships = membershipsIn(found.clusters, found.states, progress.part(0.04));
    const Index rest = std::ranges::count_if(found.clusters, [](Index cluster) { return cluster >= mostToRead; });
    found.isGrouped = 20 * rest > points.cols() || (labelCount(found.clusters) > mostGroups && found.agreement < 0.5);
    if (found.isGrouped) {
        Groups groups = gatherClusters(found.states, progress.part(0.02));
        found.groups = std::move(groups.labels);
        found.groupAgreement = groups.agreement;
    } else {
        progress.advance(0.02);
    }
    return found;
}

} // namespace chronoscope::comparison
