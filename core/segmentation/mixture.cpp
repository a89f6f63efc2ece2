#include "core/segmentation/mixture.h"

#include <cmath>

namespace chronoscope::segmentation {
namespace {

constexpr double leastWeight = 1e-12;

class MixtureFitter {
public:
    explicit MixtureFitter(const WindowValues& values)
        : tiled_(values), genes_(static_cast<double>(values.rows())),
          squares_(values.cast<double>().colwise().squaredNorm().transpose().cwiseMax(1e-6 * genes_) / genes_) {}

    [[nodiscard]] Mixture start(const WindowValues& values, Index clusters, Random& random) const {
        const KMeans means = kMeans(values, tiled_, clusters, Geometry::Flat, random);
        const double residual = residualVariances(means.centres, means.members / genes_).mean();
        return {means.centres, Vector::Constant(clusters, 1 / static_cast<double>(clusters + 1)),
                Vector::Constant(values.cols(), residual)};
    }

    [[nodiscard]] Mixture converge(Mixture mixture, int mostSteps = 60, double leastRise = 1e-4) const {
        const double penalty = static_cast<double>(mixture.weights.size()) * std::log(genes_) / (2 * genes_);
        for (int step = 0;; ++step) {
            const ClusterSums sums = softSums(tiled_, mixture.scores());
            const Eigen::ArrayXd ratios = squares_.array() / mixture.variances.array();
            const double before = mixture.gain;
            mixture.gain = sums.logNormalisers / genes_ + (ratios.log() - ratios + 1).sum() / 2 - penalty;
            if (step == mostSteps || (step > 0 && mixture.gain - before < leastRise)) {
                return mixture;
            }
            mixture.weights = (sums.members / genes_).cwiseMax(leastWeight);
            mixture.prototypes = sums.weighted * (genes_ * mixture.weights).cwiseInverse().asDiagonal();
            mixture.variances = residualVariances(mixture.prototypes, mixture.weights);
        }
    }

private:
    [[nodiscard]] Vector residualVariances(const Matrix& prototypes, const Vector& weights) const {
        constexpr double leastShare = 1e-3;
        return (squares_ - prototypes.cwiseAbs2().lazyProduct(weights)).cwiseMax(leastShare * squares_);
    }

    TiledGenes tiled_;
    double genes_;
    Vector squares_; ///< The columns' mean squares.
};

Mixture bestOfStarts(const WindowValues& values, Index clusters, Index starts, Random& random) {
    const MixtureFitter fitter(values);
    Mixture best;
    for (Index start = 0; start < starts; ++start) {
        if (Mixture fit = fitter.converge(fitter.start(values, clusters, random)); start == 0 || fit.gain > best.gain) {
            best = std::move(fit);
        }
    }
    return best;
}

} // namespace

ClusterScores Mixture::scores() const {
    const Matrix scaled = variances.cwiseInverse().asDiagonal() * prototypes;
    const Vector offsets =
        weights.array().log() - scaled.cwiseProduct(prototypes).colwise().sum().transpose().array() / 2;
    return {scaled.cast<float>(), offsets.cast<float>(),
            static_cast<float>(std::log(std::max(1 - weights.sum(), leastWeight)))};
}

Mixture polished(const WindowValues& values, Mixture mixture) {
    constexpr int steps = 200;
    return MixtureFitter(values).converge(std::move(mixture), steps, -1);
}

Mixture fitMixture(const WindowValues& values, Index clusters, Index starts, Random random) {
    constexpr Index enoughToSearch = 6000; // A sample of this size has the same optima, and stays in the cache.
    if (values.rows() <= 3 * enoughToSearch / 2) {
        return bestOfStarts(values, clusters, starts, random);
    }
    Indices sample = random.permutation(values.rows());
    sample.resize(enoughToSearch);
    return MixtureFitter(values).converge(bestOfStarts(pickRows(values, sample), clusters, starts, random));
}

} // namespace chronoscope::segmentation
