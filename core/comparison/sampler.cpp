#include "core/comparison/sampler.h"

#include "core/comparison/quick_draws.h"
#include "core/comparison/seating.h"
#include "core/numeric/linear_algebra.h"

#include <boost/math/special_functions/gamma.hpp>

namespace chronoscope::comparison {
namespace {

using Seat = std::int32_t;
constexpr Seat unseated = -1;

/// Genes as Guests wants them: a row each, and spare rows for the last vector.
struct GuestList {
    GuestList(Index genes, Index axes)
        : points(FloatMatrix::Zero(genes + seatLanes, axes)), scales(FloatVector::Ones(points.rows())),
          seats(points.rows(), unseated) {}

    [[nodiscard]] Guests from(Index gene) const {
        return {&points(gene, 0), points.rows(), &scales[gene], &seats[gene]};
    }

    FloatMatrix points;
    FloatVector scales;
    std::vector<Seat> seats;
};

/// The sufficient statistics of clusters, laid out as Seating wants them.
struct ClusterSums {
    ClusterSums(Index places, Index axes)
        : sizes(FloatVector::Zero(places)), precisions(sizes), sums(FloatMatrix::Zero(places, axes)) {}

    /// With a sign of −1, takes the gene out.
    void add(Index cluster, const Guests& gene, float sign = 1) {
        const float weight = sign / *gene.scales;
        sizes[cluster] += sign;
        precisions[cluster] += weight;
        for (Index axis = 0; axis < sums.cols(); ++axis) {
            sums(cluster, axis) += weight * gene.points[axis * gene.stride];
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

/// The concentration is 1, so an empty place with a size of 1 stands for a new cluster. The genes are shuffled once,
/// and then always visited as they lie in memory.
class Sampler {
public:
    Sampler(const Matrix& points, Random random)
        : order_(random.permutation(points.cols())), points_(pickColumns(points, order_).transpose().cast<float>()),
          draws_(random.below(std::numeric_limits<Index>::max())), genes_(points.cols(), points.rows()),
          clusters_(mostClusters + seatLanes, points.rows()), chances_(seatLanes, mostClusters + seatLanes),
          drawn_(points.cols()), moves_(points.cols()) {
        const double least = symmetricEigen(product(Form::ABt, points, points)).values[0];
        priorVariance_ = std::max(least / static_cast<double>(points.cols()), 1e-5);
        variances_.setConstant(points.rows(), static_cast<float>(priorVariance_));
        rebuild();
    }

    void sweep() {
        constexpr int splitMergeTries = 5;
        for (float& uniform : drawn_) {
            uniform = draws_.uniform();
        }
        // Either way gives the same seats. Looking ahead pays while clusters are few and genes seldom move.
        const bool looksAhead = places_ * (count() / seatLanes + std::exchange(moves_, 0)) <
                                count() * ((places_ + seatLanes - 1) / seatLanes);
        for (Index gene = 0; (gene = looksAhead ? nextToMove(gene) : gene) < count(); ++gene) {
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
        ChainState now{Labels(count()), Matrix(points_.cols(), clusterCount())};
        for (Index gene = 0; gene < count(); ++gene) {
            now.labels[order_[gene]] = static_cast<Labels::value_type>(genes_.seats[gene]);
        }
        for (Index cluster = 0; cluster < now.means.cols(); ++cluster) {
            for (Index axis = 0; axis < now.means.rows(); ++axis) {
                now.means(axis, cluster) = std::sqrt(variances_[axis]) * clusters_.sums(cluster, axis) /
                                           (variances_[axis] + clusters_.precisions[cluster]);
            }
        }
        return now;
    }

private:
    [[nodiscard]] Index count() const { return points_.rows(); }
    [[nodiscard]] Index anyBelow(Index limit) { return static_cast<Index>(draws_() % limit); }

    void openSpare() {
        const Index place = std::find(clusters_.sizes.data(), &clusters_.sizes[places_], 0.0F) - clusters_.sizes.data();
        spare_ = place < mostClusters ? static_cast<Seat>(place) : unseated;
        if (spare_ != unseated) {
            places_ = std::max(places_, spare_ + 1);
            clusters_.sizes[spare_] = 1;
        }
    }

    /// The first gene from `first` on whose draw takes it from its cluster.
    Index nextToMove(Index first) {
        for (; first < count(); first += seatLanes) {
            seatChances(clusters_.seating(places_, variances_), genes_.from(first), chances_.data());
            for (Index lane = 0; lane < std::min(seatLanes, count() - first); ++lane) {
                if (drawn_[first + lane] >= chances_(lane, genes_.seats[first + lane])) {
                    return first + lane;
                }
            }
        }
        return count();
    }

    void reseat(Index gene) {
        const Seat own = genes_.seats[gene];
        float* const weights = chances_.data();
        const float total = seatWeights(clusters_.seating(places_, variances_), genes_.from(gene), weights);
        // Most genes stay, so their own cluster is tried first.
        float left = drawn_[gene] * total - (own != unseated ? std::exchange(weights[own], 0) : 0);
        Seat chosen = own;
        for (Seat place = 0; left >= 0 && place < places_; ++place) {
            left -= weights[place];
            chosen = weights[place] > 0 ? place : chosen;
        }
        if (chosen == own) {
            return;
        }
        ++moves_;
        if (own != unseated) {
            clusters_.add(own, genes_.from(gene), -1);
            if (clusters_.sizes[own] == 0) {
                clusters_.clear(own);
            }
        }
        genes_.seats[gene] = chosen;
        clusters_.add(chosen, genes_.from(gene));
        if (chosen == spare_) {
            clusters_.sizes[chosen] = 1;
            openSpare();
        }
    }

    struct Deal {
        ClusterSums halves;
        Indices fellows;
        Eigen::ArrayXi sides; ///< 1 for those that went with the second anchor.
        double logChance = 0;
    };

    /// Deals the anchors' fellows between them: at random if they share a cluster, otherwise as they now sit. They go
    /// in ever larger handfuls, each by where the earlier ones went.
    Deal deal(Index first, Index second) {
        const Seat a = genes_.seats[first];
        const Seat b = genes_.seats[second];
        Deal dealt{{seatLanes, points_.cols()}, Indices(count())};
        Index fellows = 0;
        for (Index gene = 0; gene < count(); ++gene) { // Without a branch, which could not be predicted.
            const Seat seat = gene == first || gene == second ? unseated : genes_.seats[gene];
            dealt.fellows[fellows] = gene;
            fellows += (seat - a) * (seat - b) == 0 ? 1 : 0;
        }
        dealt.sides.resize(fellows);
        std::rotate(dealt.fellows.begin(), dealt.fellows.begin() + anyBelow(fellows + 1),
                    dealt.fellows.begin() + fellows);
        dealt.halves.add(0, genes_.from(first));
        dealt.halves.add(1, genes_.from(second));
        GuestList hand(0, points_.cols());
        for (Index done = 0, size = 0; done < fellows; done += size) {
            size = std::min({seatLanes, done + 1, fellows - done});
            for (Index lane = 0; lane < size; ++lane) {
                hand.points.row(lane) = genes_.points.row(dealt.fellows[done + lane]);
                hand.scales[lane] = genes_.scales[dealt.fellows[done + lane]];
            }
            seatChances(dealt.halves.seating(2, variances_), hand.from(0), chances_.data());
            double chance = 1;
            for (Index lane = 0; lane < size; ++lane) {
                const int side = dealt.sides[done + lane] = static_cast<int>(
                    a == b ? draws_.uniform() >= chances_(lane, 0) : genes_.seats[dealt.fellows[done + lane]] == b);
                chance *= chances_(lane, side);
                dealt.halves.add(side, hand.from(lane));
            }
            dealt.logChance += std::log(chance);
        }
        return dealt;
    }

    void splitOrMerge() {
        const Index first = anyBelow(count());
        const Index second = (first + 1 + anyBelow(count() - 1)) % count();
        const Seat a = genes_.seats[first];
        const Seat b = genes_.seats[second];
        const double logUniform = std::log1p(-draws_.uniform());
        if (a != b) {
            const double odds = clusters_.logSplitOdds(a, b, variances_);
            if (logUniform < -odds && logUniform < deal(first, second).logChance - odds) {
                std::ranges::replace(genes_.seats, b, a);
                clusters_.sizes[a] += clusters_.sizes[b];
                clusters_.precisions[a] += clusters_.precisions[b];
                clusters_.sums.row(a) += clusters_.sums.row(b);
                clusters_.clear(b);
            }
        } else if (spare_ != unseated) {
            const Deal dealt = deal(first, second);
            if (logUniform < dealt.halves.logSplitOdds(0, 1, variances_) - dealt.logChance) {
                genes_.seats[second] = spare_;
                for (Index i = 0; i < dealt.sides.size(); ++i) {
                    genes_.seats[dealt.fellows[i]] = dealt.sides[i] == 1 ? spare_ : a;
                }
                clusters_.copy(a, dealt.halves, 0);
                clusters_.copy(spare_, dealt.halves, 1);
                openSpare();
            }
        }
    }

    void drawVariances() {
        constexpr float scalePrior = 4;
        const Index axes = points_.cols();
        FloatVector means(places_);
        FloatVector squares = FloatVector::Zero(count());
        auto misses = genes_.points.topRows(count()); // Until the next rebuild.
        for (Index axis = 0; axis < axes; ++axis) {
            for (Index cluster = 0; cluster < places_; ++cluster) {
                const float precision = variances_[axis] + std::max(clusters_.precisions[cluster], 0.0F);
                means[cluster] = clusters_.sums(cluster, axis) / precision +
                                 static_cast<float>(draws_.normal()) / std::sqrt(precision);
            }
            for (Index gene = 0; gene < count(); ++gene) {
                misses(gene, axis) -= means[genes_.seats[gene]];
            }
            squares += misses.col(axis).cwiseAbs2();
        }
        for (float& gamma : drawn_) {
            gamma = static_cast<float>(draws_.gamma(scalePrior + static_cast<double>(axes) / 2));
        }
        genes_.scales.head(count()) = (scalePrior + squares.array() / 2) / drawn_.array();
        const FloatVector weights = genes_.scales.head(count()).cwiseInverse();
        for (Index axis = 0; axis < axes; ++axis) {
            const double spread = variances_[axis] * misses.col(axis).cwiseAbs2().dot(weights);
            const double drawn = (priorVariance_ + spread / 2) / draws_.gamma(1 + static_cast<double>(count()) / 2);
            variances_[axis] = static_cast<float>(std::max(drawn, 1e-6)); // Single precision resolves no finer.
        }
    }

    /// Takes up new variances, and closes the gaps between clusters.
    void rebuild() {
        const FloatVector toWhite = variances_.cwiseSqrt().cwiseInverse();
        genes_.points.topRows(count()).noalias() = points_ * toWhite.asDiagonal();
        std::vector<Seat> renamed(places_, unseated);
        for (; places_ > 0; --places_) {
            clusters_.clear(places_ - 1);
        }
        for (Index gene = 0; gene < count() && genes_.seats[gene] != unseated; ++gene) {
            Seat& name = renamed[genes_.seats[gene]];
            if (name == unseated) {
                name = places_++;
            }
            genes_.seats[gene] = name;
            clusters_.add(name, genes_.from(gene));
        }
        openSpare();
    }

    Indices order_;
    FloatMatrix points_;
    QuickDraws draws_;
    GuestList genes_;       ///< In units of each axis's noise.
    FloatVector variances_; ///< In those units these are also the prior precisions of a cluster's mean.
    double priorVariance_ = 0;
    ClusterSums clusters_;
    Seat places_ = 0, spare_ = unseated;
    FloatMatrix chances_;
    FloatVector drawn_; ///< For each gene.
    Index moves_;       ///< In the last sweep.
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
