#include "core/comparison/sampler.h"

#include "core/comparison/seating.h"
#include "core/numeric/linear_algebra.h"

#include <boost/math/special_functions/gamma.hpp>

namespace chronoscope::comparison {
namespace {

constexpr Index unseated = -1;

/// Marsaglia & Tsang (2000), for a shape of 1 or more. Boost's draw is several times slower.
double drawInverseGamma(Random& random, double shape, double scale) {
    const double d = shape - 1.0 / 3;
    const double c = 1 / std::sqrt(9 * d);
    while (true) {
        const double x = random.normal();
        const double v = (1 + c * x) * (1 + c * x) * (1 + c * x);
        const double u = random.uniform();
        if (v > 0 && (u < 1 - 0.0331 * x * x * x * x || std::log(u) < x * x / 2 + d * (1 - v + std::log(v)))) {
            return scale / (d * v);
        }
    }
}

/// The sufficient statistics of clusters, laid out as Seating wants them.
struct ClusterSums {
    ClusterSums(Index places, Index axes)
        : sizes(FloatVector::Zero(places)), precisions(sizes), sums(FloatMatrix::Zero(places, axes)) {}

    /// With a sign of −1, takes the gene out.
    void add(Index cluster, const float* point, float scale, float sign = 1) {
        const float weight = sign / scale;
        sizes[cluster] += sign;
        precisions[cluster] += weight;
        for (Index axis = 0; axis < sums.cols(); ++axis) {
            sums(cluster, axis) += weight * point[axis];
        }
    }

    void clear(Index cluster) {
        sizes[cluster] = precisions[cluster] = 0;
        sums.row(cluster).setZero();
    }

    void copy(Index cluster, const ClusterSums& source, Index from) {
        sizes[cluster] = source.sizes[from];
        precisions[cluster] = source.precisions[from];
        sums.row(cluster) = source.sums.row(from);
    }

    /// The log of the posterior odds of two clusters against their union.
    [[nodiscard]] double logSplitOdds(Index a, Index b, const FloatVector& priors) const {
        using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
        const auto logGamma = [](float size) { return boost::math::lgamma(static_cast<double>(size), InDouble()); };
        double odds = logGamma(sizes[a]) + logGamma(sizes[b]) - logGamma(sizes[a] + sizes[b]);
        for (Index axis = 0; axis < sums.cols(); ++axis) {
            const double prior = priors[axis];
            const double inA = prior + precisions[a];
            const double inB = prior + precisions[b];
            const double inBoth = inA + precisions[b];
            const double sumA = sums(a, axis);
            const double sumB = sums(b, axis);
            odds += (std::log(prior * inBoth / (inA * inB)) + sumA * sumA / inA + sumB * sumB / inB -
                     (sumA + sumB) * (sumA + sumB) / inBoth) /
                    2;
        }
        return odds;
    }

    [[nodiscard]] Seating seating(Index clusters, const FloatVector& priors) const {
        return {clusters, sums.cols(), sums.rows(), priors.data(), sizes.data(), precisions.data(), sums.data()};
    }

    FloatVector sizes, precisions;
    FloatMatrix sums;
};

/// The concentration is 1, so an empty place with a size of 1 stands for a new cluster.
class Sampler {
public:
    Sampler(const Matrix& points, const Random& random)
        : points_(points.cast<float>()), random_(random), labels_(points.cols(), unseated),
          scales_(FloatVector::Ones(points.cols())), clusters_(mostClusters + seatLanes, points.rows()),
          weights_(mostClusters + seatLanes) {
        const double least = symmetricEigen(product(Form::ABt, points, points)).values[0];
        priorVariance_ = std::max(least / static_cast<double>(points.cols()), 1e-5);
        variances_.setConstant(points.rows(), static_cast<float>(priorVariance_));
        rebuild();
    }

    void sweep() {
        constexpr int splitMergeTries = 5;
        for (const Index gene : random_.permutation(points_.cols())) {
            reseat(gene);
        }
        for (int attempt = 0; attempt < splitMergeTries; ++attempt) {
            splitOrMerge();
        }
        drawVariances();
        rebuild();
    }

    [[nodiscard]] Index clusterCount() const { return places_ - (spare_ == unseated ? 0 : 1); }
    [[nodiscard]] Vector variances() const { return variances_.cast<double>(); }

    [[nodiscard]] ChainState state() const {
        ChainState now{{labels_.begin(), labels_.end()}, Matrix(points_.rows(), clusterCount())};
        for (Index cluster = 0; cluster < now.means.cols(); ++cluster) {
            for (Index axis = 0; axis < now.means.rows(); ++axis) {
                now.means(axis, cluster) = std::sqrt(variances_[axis]) * clusters_.sums(cluster, axis) /
                                           (variances_[axis] + clusters_.precisions[cluster]);
            }
        }
        return now;
    }

private:
    [[nodiscard]] const float* point(Index gene) const { return &white_(0, gene); }

    void openSpare() {
        const Index place = std::find(clusters_.sizes.data(), &clusters_.sizes[places_], 0.0F) - clusters_.sizes.data();
        spare_ = place < mostClusters ? place : unseated;
        if (spare_ != unseated) {
            places_ = std::max(places_, spare_ + 1);
            clusters_.sizes[spare_] = 1;
        }
    }

    void reseat(Index gene) {
        const Index own = labels_[gene];
        const float total =
            seatWeights(clusters_.seating(places_, variances_), point(gene), scales_[gene], own, weights_.data());
        // Most genes stay, so their own cluster is tried first.
        double left = random_.uniform() * total - (own != unseated ? std::exchange(weights_[own], 0) : 0);
        Index chosen = own;
        for (Index place = 0; left >= 0 && place < places_; ++place) {
            left -= weights_[place];
            chosen = weights_[place] > 0 ? place : chosen;
        }
        if (chosen == own) {
            return;
        }
        if (own != unseated) {
            clusters_.add(own, point(gene), scales_[gene], -1);
            if (clusters_.sizes[own] == 0) {
                clusters_.clear(own);
            }
        }
        labels_[gene] = chosen;
        clusters_.add(chosen, point(gene), scales_[gene]);
        if (chosen == spare_) {
            clusters_.sizes[chosen] = 1;
            openSpare();
        }
    }

    struct Deal {
        ClusterSums halves;
        Indices second; ///< The genes that went with the second anchor.
        double logChance = 0;
    };

    /// Deals the anchors' fellows between them: at random if they share a cluster, otherwise as they now sit.
    Deal deal(Index first, Index second) {
        const Index a = labels_[first];
        const Index b = labels_[second];
        const Indices fellows = indicesWhere(points_.cols(), [&](Index gene) {
            return (labels_[gene] == a || labels_[gene] == b) && gene != first && gene != second;
        });
        Deal dealt{{seatLanes, points_.rows()}, {second}};
        dealt.halves.add(0, point(first), scales_[first]);
        dealt.halves.add(1, point(second), scales_[second]);
        const Seating seating = dealt.halves.seating(2, variances_);
        for (const Index i : random_.permutation(std::ssize(fellows))) {
            const Index gene = fellows[i];
            const float total = seatWeights(seating, point(gene), scales_[gene], unseated, weights_.data());
            const bool withSecond = a == b ? random_.uniform() * total >= weights_[0] : labels_[gene] == b;
            const Index half = withSecond ? 1 : 0;
            dealt.logChance += std::log(weights_[half] / total);
            dealt.halves.add(half, point(gene), scales_[gene]);
            if (withSecond) {
                dealt.second.push_back(gene);
            }
        }
        return dealt;
    }

    void splitOrMerge() {
        const Index first = random_.below(points_.cols());
        const Index second = (first + 1 + random_.below(points_.cols() - 1)) % points_.cols();
        const Index a = labels_[first];
        const Index b = labels_[second];
        const double logUniform = std::log(random_.uniform());
        if (a != b) {
            const double odds = clusters_.logSplitOdds(a, b, variances_);
            if (logUniform < -odds && logUniform < deal(first, second).logChance - odds) {
                std::ranges::replace(labels_, b, a);
                clusters_.sizes[a] += clusters_.sizes[b];
                clusters_.precisions[a] += clusters_.precisions[b];
                clusters_.sums.row(a) += clusters_.sums.row(b);
                clusters_.clear(b);
            }
        } else if (spare_ != unseated) {
            const Deal dealt = deal(first, second);
            if (logUniform < dealt.halves.logSplitOdds(0, 1, variances_) - dealt.logChance) {
                for (const Index gene : dealt.second) {
                    labels_[gene] = spare_;
                }
                clusters_.copy(a, dealt.halves, 0);
                clusters_.copy(spare_, dealt.halves, 1);
                openSpare();
            }
        }
    }

    void drawVariances() {
        constexpr double scalePrior = 4;
        const Index axes = points_.rows();
        FloatMatrix means(axes, places_);
        for (Index cluster = 0; cluster < places_; ++cluster) {
            for (Index axis = 0; axis < axes; ++axis) {
                const double precision = variances_[axis] + std::max(clusters_.precisions[cluster], 0.0F);
                means(axis, cluster) = static_cast<float>(
                    random_.normal(clusters_.sums(cluster, axis) / precision, 1 / std::sqrt(precision)));
            }
        }
        Vector spread = Vector::Zero(axes);
        FloatVector squares(axes);
        for (Index gene = 0; gene < points_.cols(); ++gene) {
            squares = (white_.col(gene) - means.col(labels_[gene])).cwiseAbs2();
            scales_[gene] = static_cast<float>(
                drawInverseGamma(random_, scalePrior + static_cast<double>(axes) / 2, scalePrior + squares.sum() / 2));
            spread += (squares * (1 / scales_[gene])).cast<double>();
        }
        for (Index axis = 0; axis < axes; ++axis) {
            const double drawn = drawInverseGamma(random_, 1 + static_cast<double>(points_.cols()) / 2,
                                                  priorVariance_ + variances_[axis] * spread[axis] / 2);
            variances_[axis] = static_cast<float>(std::max(drawn, 1e-6)); // Single precision resolves no finer.
        }
    }

    /// Takes up new variances, and closes the gaps between clusters.
    void rebuild() {
        const FloatVector toWhite = variances_.cwiseSqrt().cwiseInverse();
        white_.noalias() = toWhite.asDiagonal() * points_;
        Indices renamed(places_, unseated);
        for (; places_ > 0; --places_) {
            clusters_.clear(places_ - 1);
        }
        for (Index gene = 0; gene < points_.cols() && labels_[gene] != unseated; ++gene) {
            Index& name = renamed[labels_[gene]];
            name = name == unseated ? places_++ : name;
            labels_[gene] = name;
            clusters_.add(name, point(gene), scales_[gene]);
        }
        openSpare();
    }

    FloatMatrix points_, white_;
    Random random_;
    Indices labels_;
    FloatVector scales_;
    FloatVector variances_; ///< In whitened units these are also the prior precisions of a cluster's mean.
    double priorVariance_ = 0;
    ClusterSums clusters_;
    Index places_ = 0, spare_ = unseated;
    FloatVector weights_;
};

} // namespace

Chain sampleChain(const Matrix& points, const SamplerOptions& options, Random random, Progress progress) {
    Sampler sampler(points, random);
    Chain chain{.variances = Vector::Zero(points.rows())};
    const int sweeps = options.burnIn + options.kept * options.thinning;
    for (int sweep = 1; sweep <= sweeps; ++sweep) {
        sampler.sweep();
        chain.clusterCounts.push_back(static_cast<double>(sampler.clusterCount()));
        chain.logNoise.push_back(sampler.variances().array().log().mean() / std::log(4));
        if (sweep > options.burnIn && (sweep - options.burnIn) % options.thinning == 0) {
            chain.states.push_back(sampler.state());
            chain.variances += sampler.variances() / options.kept;
        }
        progress.advance(1.0 / sweeps);
    }
    return chain;
}

} // namespace chronoscope::comparison
