#include "core/comparison/clustering.h"

#include "core/numeric/parallel.h"

#include <algorithm>
#include <utility>

namespace chronoscope::comparison {
namespace {

struct Gathering {
    Labels groups; ///< Of each cluster.
    double spread = std::numeric_limits<double>::infinity();
};

/// Lloyd's iterations on the clusters' centres, each weighing as much as its genes.
Gathering settleGroups(const Matrix& centres, const Vector& sizes, Matrix means) {
    constexpr int mostRounds = 30;
    Gathering found{Labels(centres.cols())};
    for (int round = 0; round < mostRounds; ++round) {
        Matrix sums = Matrix::Zero(means.rows(), means.cols());
        Vector weights = Vector::Constant(means.cols(), 1e-9);
        const double before = std::exchange(found.spread, 0);
        for (Index cluster = 0; cluster < centres.cols(); ++cluster) {
            Index nearest = 0;
            found.spread +=
                sizes[cluster] * (means.colwise() - centres.col(cluster)).colwise().squaredNorm().minCoeff(&nearest);
            found.groups[cluster] = static_cast<Labels::value_type>(nearest);
            sums.col(nearest) += sizes[cluster] * centres.col(cluster);
            weights[nearest] += sizes[cluster];
        }
        if (found.spread >= before) {
            break;
        }
        means = sums * weights.cwiseInverse().asDiagonal();
    }
    return found;
}

/// Each gene's group, from the best of many starts.
Labels gatherClusters(const Matrix& points, const Labels& clusters, Index count, Random random) {
    constexpr int starts = 60;
    const Matrix centres = centresOf(points, clusters);
    Vector sizes = Vector::Zero(centres.cols());
    for (const auto cluster : clusters) {
        ++sizes[cluster];
    }
    Gathering best;
    for (int start = 0; start < starts; ++start) {
        Indices seeds = random.permutation(centres.cols());
        seeds.resize(std::min(count, centres.cols()));
        if (Gathering found = settleGroups(centres, sizes, pickColumns(centres, seeds)); found.spread < best.spread) {
            best = std::move(found);
        }
    }
    Labels groups(clusters.size());
    std::ranges::transform(clusters, groups.begin(), [&](auto cluster) { return best.groups[cluster]; });
    return largestFirst(groups);
}

/// Gathers each chain's clusters apart, and takes the most groups on which the chains agree nearly as well as on any.
void findGroups(const Matrix& points, const Labels& otherChain, std::uint64_t seed, Clustering& found) {
    constexpr Index fewest = 4;
    constexpr Index most = 9;
    constexpr double tolerance = 0.03;
    std::vector<Labels> groups(most - fewest + 1);
    Vector agreements(std::ssize(groups));
    parallelFor(std::ssize(groups), {}, [&](Index i) {
        const Random random(seed, 2 + i);
        groups[i] = gatherClusters(points, found.clusters, fewest + i, random);
        agreements[i] = adjustedRand(groups[i], gatherClusters(points, otherChain, fewest + i, random));
    });
    const Index chosen = indicesWhere(agreements.size(), [&](Index i) {
                             return agreements[i] >= agreements.maxCoeff() - tolerance;
                         }).back();
    found.groups = groups[chosen];
    found.groupAgreement = agreements[chosen];
}

} // namespace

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
    if (found.isGrouped()) {
        findGroups(points, best[1], seed, found);
    }
    progress.advance(0.02);
    return found;
}

} // namespace chronoscope::comparison
