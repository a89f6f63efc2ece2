#include "core/comparison/groups.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"

#include <utility>

namespace chronoscope::comparison {
namespace {

/// A column for each gene.
Matrix meanCentres(std::span<const ChainState> states) {
    Matrix sum = Matrix::Zero(states.front().means.rows(), std::ssize(states.front().labels));
    parallelBlocks(sum.cols(), 1024, {}, [&](Index first, Index size) {
        for (const ChainState& state : states) {
            for (Index gene = first; gene < first + size; ++gene) {
                sum.col(gene) += state.means.col(state.labels[gene]);
            }
        }
    });
    return sum / states.size();
}

struct Gathering {
    Labels labels;
    double spread = std::numeric_limits<double>::infinity(); ///< Less the points' sum of squares.
};

Gathering toNearest(const Matrix& points, const Matrix& means) {
    const Matrix costs = (-2 * product(Form::AtB, means, points)).colwise() + means.colwise().squaredNorm().transpose();
    Gathering found{Labels(points.cols()), 0};
    for (Index gene = 0; gene < points.cols(); ++gene) {
        found.spread += costs.col(gene).minCoeff(&found.labels[gene]);
    }
    return found;
}

/// Lloyd's iterations on a spread of the genes, from the best of several starts. Neither depends on the user's seed.
Labels kMeansOf(const Matrix& points, Index count) {
    constexpr Index mostFitted = 2000;
    constexpr int starts = 6;
    constexpr int mostRounds = 30;
    Random random(1);
    Indices spread = random.permutation(points.cols());
    spread.resize(std::min(points.cols(), mostFitted));
    const Matrix some = pickColumns(points, spread);
    Matrix bestMeans;
    double least = std::numeric_limits<double>::infinity();
    for (int start = 0; start < starts; ++start) {
        Indices seeds = random.permutation(some.cols());
        seeds.resize(count);
        Matrix means = pickColumns(some, seeds);
        Gathering found;
        for (int round = 0; round < mostRounds; ++round) {
            const double before = std::exchange(found, toNearest(some, means)).spread;
            if (found.spread >= before) {
                break;
            }
            means = centresOf(some, largestFirst(found.labels));
        }
        if (found.spread < least) {
            least = found.spread;
            bestMeans = means;
        }
    }
    return largestFirst(toNearest(points, bestMeans).labels);
}

} // namespace

Groups gatherClusters(const std::vector<ChainState>& states, Progress progress) {
    constexpr Index fewest = 4;
    constexpr double tolerance = 0.05;
    const Matrix first = meanCentres(std::span(states).first(states.size() / 2));
    const Matrix second = meanCentres(std::span(states).last(states.size() / 2));
    Vector agreements(mostGroups - fewest + 1);
    parallelFor(agreements.size(), progress, [&](Index i) {
        agreements[i] = adjustedRand(kMeansOf(first, fewest + i), kMeansOf(second, fewest + i));
    });
    // The most groups on which the chains agree nearly as well as on any number.
    const Index chosen = indicesWhere(agreements.size(), [&](Index i) {
                             return agreements[i] >= agreements.maxCoeff() - tolerance;
                         }).back();
    return {kMeansOf((first + second) / 2, fewest + chosen), agreements[chosen]};
}

} // namespace chronoscope::comparison
