#include "core/segmentation/k_means.h"

namespace chronoscope::segmentation {
namespace {

/// A position, with a chance in proportion to its weight. It skips whole blocks, whose sums vectorise.
Index drawWeighted(const FloatVector& weights, Random& random) {
    constexpr Index block = 64;
    const double total = weights.sum();
    double left = total * random.uniform();
    Index at = 0;
    for (; at + block < weights.size() && left >= weights.segment<block>(at).sum(); at += block) {
        left -= weights.segment<block>(at).sum();
    }
    for (; at + 1 < weights.size() && left >= weights[at]; ++at) {
        left -= weights[at];
    }
    return at;
}

Matrix spreadCentres(const WindowValues& values, Index clusters, Random& random) {
    Matrix centres(values.cols(), clusters);
    FloatVector nearest;
    FloatVector distances(values.rows());
    centres.col(0) = values.row(random.below(values.rows())).cast<double>();
    for (Index cluster = 1; cluster < clusters; ++cluster) {
        distances.setZero();
        for (Index point = 0; point < values.cols(); ++point) {
            distances.array() += (values.col(point).array() - static_cast<float>(centres(point, cluster - 1))).square();
        }
        nearest = cluster == 1 ? distances : nearest.cwiseMin(distances);
        centres.col(cluster) = values.row(drawWeighted(nearest, random)).cast<double>();
    }
    return centres;
}

} // namespace

KMeans kMeans(const WindowValues& values, const TiledGenes& tiled, Index clusters, Geometry geometry, Random& random) {
    constexpr int mostSteps = 10;
    const bool spherical = geometry == Geometry::Spherical;
    KMeans fit{spreadCentres(values, clusters, random)};
    for (int step = 0; step < mostSteps; ++step) {
        ClusterSums sums = hardSums(
            tiled, {fit.centres.cast<float>(), -0.5F * fit.centres.colwise().squaredNorm().transpose().cast<float>()});
        const Matrix before = fit.centres;
        for (Index cluster = 0; cluster < clusters; ++cluster) {
            if (const double size = spherical ? sums.weighted.col(cluster).norm() : sums.members[cluster]; size > 0) {
                fit.centres.col(cluster) = sums.weighted.col(cluster) / size;
            }
        }
        fit.explained = fit.centres.cwiseProduct(sums.weighted).sum();
        fit.members = std::move(sums.members);
        if (fit.centres == before) {
            break;
        }
    }
    return fit;
}

Indices bestClusters(const WindowValues& values, const ClusterScores& scores) {
    const FloatMatrix all = values.lazyProduct(scores.weights).rowwise() + scores.offsets.transpose();
    Indices best(values.rows());
    for (Index gene = 0; gene < all.rows(); ++gene) {
        if (const float highest = all.row(gene).maxCoeff(&best[gene]); scores.background >= highest) {
            best[gene] = -1;
        }
    }
    return best;
}

} // namespace chronoscope::segmentation
