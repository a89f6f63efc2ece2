#include "core/segmentation/segmentation.h"

#include "core/numeric/parallel.h"
#include "core/segmentation/mixture.h"
#include "core/segmentation/refusal.h"
#include "core/segmentation/regrouping.h"

#include <algorithm>

namespace chronoscope::segmentation {
namespace {

Mixture mixtureIn(const FloatMatrix& values, Window window, const Options& options) {
    return fitMixture(values.middleCols(window.first, window.length), options.clusters, options.starts,
                      Random(options.seed, window.stream()));
}

SphericalWindow sphericalIn(const FloatMatrix& values, Window window, const Options& options) {
    return {values.middleCols(window.first, window.length), options.clusters, options.starts,
            Random(options.seed, window.stream())};
}

Tilings regroupingTilings(const FloatMatrix& values, const std::vector<Window>& windows, const Options& options,
                          Progress progress) {
    std::vector<Matrix> centres(windows.size());
    parallelFor(std::ssize(windows), progress.part(0.25),
                [&](Index i) { centres[i] = sphericalIn(values, windows[i], options).centres; });
    // Only the centres are kept: every window's own copy of the values would fill the memory.
    const auto restored = [&](Index i) {
        SphericalWindow window(values.middleCols(windows[i].first, windows[i].length), options.clusters, 0, Random(0));
        window.centres = centres[i];
        return window;
    };
    const auto pairScore = [&](Index left, Index right) {
        return -RegroupingObjective(restored(left), restored(right), options.balance).minimise().objective;
    };
    Tilings tilings = bestTilings(windows, {}, pairScore, progress.part(0.75));
    for (auto& [segments, tiling] : tilings) {
        tiling.score /= static_cast<double>(segments - 1);
    }
    return tilings;
}

/// A window is clustered once with each neighbour. Its clusters are taken from the pair with the next, if there is one.
ClusterScores regroupingScores(const FloatMatrix& values, const Tiling& tiling, Index segment, const Options& options) {
    const Index left = std::min(segment, std::ssize(tiling.windows) - 2);
    return sphericalScores(RegroupingObjective(sphericalIn(values, tiling.windows[left], options),
                                               sphericalIn(values, tiling.windows[left + 1], options), options.balance)
                               .minimise()
                               .prototypes[segment - left]);
}

Segment segmentOf(const FloatMatrix& values, Window window, const ClusterScores& scores) {
    const WindowValues own = values.middleCols(window.first, window.length);
    const Indices best = bestClusters(own, scores);
    Segment segment{window, {}, Indices(values.rows())};
    for (Index cluster = 0; cluster < scores.weights.cols(); ++cluster) {
        Indices genes = indicesWhere(values.rows(), [&](Index gene) { return best[gene] == cluster; });
        if (!genes.empty()) {
            const Vector profile = pickRows(own, genes).cast<double>().colwise().mean();
            const FloatVector along = own.lazyProduct(profile.cast<float>());
            std::ranges::stable_sort(genes, std::greater{}, [&](Index gene) { return along[gene]; });
            segment.clusters.push_back({std::move(genes), profile});
        }
    }
    std::ranges::stable_sort(segment.clusters, std::greater{}, [](const Cluster& one) { return one.profile.sum(); });
    for (Index cluster = 0; cluster < std::ssize(segment.clusters); ++cluster) {
        for (const Index gene : segment.clusters[cluster].genes) {
            segment.clusterOf[gene] = cluster + 1;
        }
    }
    return segment;
}

Cut cutBetween(const FloatMatrix& values, const Segment& left, const Segment& right, const Options& options) {
    const Window joined{left.window.first, left.window.length + right.window.length};
    Cut cut{.after = right.window.first,
            .splitGain = left.gain + right.gain - mixtureIn(values, joined, options).gain,
            .shared = Matrix::Zero(std::ssize(left.clusters) + 1, std::ssize(right.clusters) + 1)};
    if (cut.splitGain <= 0) {
        cut.cause = joined.length > options.lengths.longest ? CutCause::WindowLength : CutCause::SegmentCount;
    }
    for (Index gene = 0; gene < values.rows(); ++gene) {
        ++cut.shared(left.clusterOf[gene], right.clusterOf[gene]);
    }
    const Matrix clustered = cut.shared.bottomRightCorner(cut.shared.rows() - 1, cut.shared.cols() - 1);
    cut.dependence = clustered.sum() > 0 ? dependence(clustered) : missing;
    return cut;
}

} // namespace

Tilings findTilings(const FloatMatrix& values, const Options& options, Progress progress) {
    if (values.cols() < 2 * options.lengths.shortest) {
        throw Refusal(Refusal::Cause::TooFewPoints, values.cols());
    }
    const std::vector<Window> windows = usableWindows(values.cols(), options.lengths);
    if (windows.empty()) {
        throw Refusal(Refusal::Cause::NoTiling, values.cols());
    }
    if (options.method == Method::Regrouping) {
        return regroupingTilings(values, windows, options, progress);
    }
    return bestTilings(windows, [&](Index i) { return mixtureIn(values, windows[i], options).gain; }, {}, progress);
}

Segmentation describe(const FloatMatrix& values, const Tiling& tiling, const Options& options, Progress progress) {
    Segmentation found{std::vector<Segment>(tiling.windows.size()), std::vector<Cut>(tiling.windows.size() - 1)};
    parallelFor(std::ssize(found.segments), progress.part(0.5), [&](Index i) {
        const Mixture mixture = mixtureIn(values, tiling.windows[i], options);
        found.segments[i] = segmentOf(
            values, tiling.windows[i],
            options.method == Method::Mixture
                ? polished(values.middleCols(tiling.windows[i].first, tiling.windows[i].length), mixture).scores()
                : regroupingScores(values, tiling, i, options));
        found.segments[i].gain = mixture.gain;
    });
    parallelFor(std::ssize(found.cuts), progress.part(0.5), [&](Index i) {
        found.cuts[i] = cutBetween(values, found.segments[i], found.segments[i + 1], options);
    });
    return found;
}

} // namespace chronoscope::segmentation
