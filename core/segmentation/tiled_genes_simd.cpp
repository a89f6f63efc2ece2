#include "core/segmentation/refusal.h"
#include "core/segmentation/tiled_genes.h"

#include <algorithm>

#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::segmentation::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Index tile = TiledGenes::tileGenes;
constexpr Index widest = 16;
constexpr hn::CappedTag<float, widest> d;

/// Room for one tile of each cluster.
struct alignas(64) ClusterTiles {
    std::array<float, maxClusters * tile> values;
};

/// A matrix of sums, each kept as a vector until the end.
class LaneSums {
public:
    LaneSums(Index rows, Index columns) : rows_(rows), columns_(columns), lanes_(rows * columns) {}

    /// Adds aᵀb of one tile.
    HWY_INLINE void addProducts(const float* a, const float* b) {
        const auto n = static_cast<Index>(hn::Lanes(d));
        for (Index column = 0; column < columns_; ++column) {
            for (Index gene = 0; gene < tile; gene += 4 * n) {
                const float* right = b + column * tile + gene;
                const auto b0 = hn::Load(d, right);
                const auto b1 = hn::Load(d, right + n);
                const auto b2 = hn::Load(d, right + 2 * n);
                const auto b3 = hn::Load(d, right + 3 * n);
                for (Index row = 0; row < rows_; ++row) {
                    const float* left = a + row * tile + gene;
                    float* sum = lanes_[column * rows_ + row].values.data();
                    auto total = hn::MulAdd(b0, hn::Load(d, left), hn::Load(d, sum));
                    total = hn::MulAdd(b1, hn::Load(d, left + n), total);
                    total = hn::MulAdd(b2, hn::Load(d, left + 2 * n), total);
                    hn::Store(hn::MulAdd(b3, hn::Load(d, left + 3 * n), total), d, sum);
                }
            }
        }
    }

    void writeTo(double* totals) const {
        for (const Lanes& sum : lanes_) {
            *totals++ = hn::GetLane(hn::SumOfLanes(d, hn::Load(d, sum.values.data())));
        }
    }

private:
    struct alignas(64) Lanes {
        std::array<float, widest> values{};
    };

    Index rows_, columns_;
    std::vector<Lanes> lanes_;
};

/// out = x · weights for one tile, plus `offsets`, or plus what `out` held if there are none.
HWY_INLINE void scoreTile(const float* x, const FloatMatrix& weights, const float* offsets, float* out) {
    const auto n = static_cast<Index>(hn::Lanes(d));
    const Index columns = weights.rows();
    for (Index cluster = 0; cluster < weights.cols(); ++cluster) {
        const float* own = weights.data() + cluster * columns;
        for (Index gene = 0; gene < tile; gene += 4 * n) {
            float* to = out + cluster * tile + gene;
            auto s0 = offsets != nullptr ? hn::Set(d, offsets[cluster]) : hn::Load(d, to);
            auto s1 = offsets != nullptr ? s0 : hn::Load(d, to + n);
            auto s2 = offsets != nullptr ? s0 : hn::Load(d, to + 2 * n);
            auto s3 = offsets != nullptr ? s0 : hn::Load(d, to + 3 * n);
            for (Index column = 0; column < columns; ++column) {
                const auto weight = hn::Set(d, own[column]);
                const float* from = x + column * tile + gene;
                s0 = hn::MulAdd(weight, hn::Load(d, from), s0);
                s1 = hn::MulAdd(weight, hn::Load(d, from + n), s1);
                s2 = hn::MulAdd(weight, hn::Load(d, from + 2 * n), s2);
                s3 = hn::MulAdd(weight, hn::Load(d, from + 3 * n), s3);
            }
            hn::Store(s0, d, to);
            hn::Store(s1, d, to + n);
            hn::Store(s2, d, to + 2 * n);
            hn::Store(s3, d, to + 3 * n);
        }
    }
}

/// eˣ for x ≤ 0, to within 4 parts in a million. Highway's Exp, which takes any x, costs twice as much.
template <class V>
HWY_INLINE V decay(V x) {
    const auto inOctaves = hn::Mul(hn::Max(x, hn::Set(d, -40)), hn::Set(d, 1.44269504F));
    const auto whole = hn::NearestInt(inOctaves);
    const auto rest = hn::Sub(inOctaves, hn::ConvertTo(d, whole));
    auto power = hn::MulAdd(hn::Set(d, 0.00133335581F), rest, hn::Set(d, 0.00961812911F));
    power = hn::MulAdd(power, rest, hn::Set(d, 0.0555041087F));
    power = hn::MulAdd(power, rest, hn::Set(d, 0.240226507F));
    power = hn::MulAdd(power, rest, hn::Set(d, 0.693147181F));
    power = hn::MulAdd(power, rest, hn::Set(d, 1));
    return hn::BitCast(d, hn::Add(hn::BitCast(hn::RebindToSigned<decltype(d)>(), power), hn::ShiftLeft<23>(whole)));
}

template <class V>
HWY_INLINE V highestScore(const float* scores, Index clusters, V highest) {
    for (Index cluster = 0; cluster < clusters; ++cluster) {
        highest = hn::Max(highest, hn::Load(d, scores + cluster * tile));
    }
    return highest;
}

/// Turns one tile's scores into memberships, and returns the sum of their log normalisers.
HWY_INLINE double softmaxTile(float* scores, Index clusters, float background, const float* present) {
    auto peaks = hn::Zero(d);
    auto product = hn::Set(d, 1);
    for (Index gene = 0, factors = 1; gene < tile; gene += static_cast<Index>(hn::Lanes(d)), ++factors) {
        const auto isGene = hn::Load(d, present + gene);
        const auto peak = highestScore(scores + gene, clusters, hn::Set(d, background));
        auto total = decay(hn::Sub(hn::Set(d, background), peak));
        for (Index at = gene; at < clusters * tile; at += tile) {
            const auto share = decay(hn::Sub(hn::Load(d, scores + at), peak));
            hn::Store(share, d, scores + at);
            total = hn::Add(total, share);
        }
        const auto scale = hn::Div(isGene, total);
        for (Index at = gene; at < clusters * tile; at += tile) {
            hn::Store(hn::Mul(hn::Load(d, scores + at), scale), d, scores + at);
        }
        peaks = hn::MulAdd(isGene, peak, peaks);
        product = hn::Mul(product, hn::IfThenElse(hn::Gt(isGene, hn::Zero(d)), total, hn::Set(d, 1)));
        if (factors % 32 == 0) { // Each is at most 13, and a float holds 13³².
            peaks = hn::Add(peaks, hn::Log(d, product));
            product = hn::Set(d, 1);
        }
    }
    return hn::GetLane(hn::SumOfLanes(d, hn::Add(peaks, hn::Log(d, product))));
}

HWY_INLINE void hardenTile(float* scores, Index clusters, float background, const float* present) {
    for (Index gene = 0; gene < tile; gene += static_cast<Index>(hn::Lanes(d))) {
        const auto peak = highestScore(scores + gene, clusters, hn::Set(d, background));
        auto unassigned = hn::Load(d, present + gene);
        for (Index at = gene; at < clusters * tile; at += tile) {
            const auto member = hn::IfThenElseZero(hn::Eq(hn::Load(d, scores + at), peak), unassigned);
            hn::Store(member, d, scores + at);
            unassigned = hn::Sub(unassigned, member);
        }
    }
}

void sumClusters(const TiledGenes& x, const ClusterScores& scores, bool soft, TiledGenes* memberships,
                 ClusterSums& sums) {
    const Index clusters = scores.weights.cols();
    const float background = scores.background.value_or(-1e30F);
    LaneSums weighted(x.columns, clusters);
    LaneSums members(1, clusters);
    ClusterTiles scratch{};
    TiledGenes::Tile present;
    present.values.fill(1);
    for (Index block = 0; block * tile < x.genes; ++block) {
        if (const Index left = x.genes - block * tile; left < tile) {
            std::fill(present.values.begin() + left, present.values.end(), 0.0F);
        }
        const float* values = x.tiles[block * x.columns].values.data();
        float* v = memberships != nullptr ? memberships->tiles[block * clusters].values.data() : scratch.values.data();
        scoreTile(values, scores.weights, scores.offsets.data(), v);
        if (soft) {
            sums.logNormalisers += softmaxTile(v, clusters, background, present.values.data());
        } else {
            hardenTile(v, clusters, background, present.values.data());
        }
        weighted.addProducts(values, v);
        members.addProducts(present.values.data(), v);
    }
    weighted.writeTo(sums.weighted.data());
    members.writeTo(sums.members.data());
}

void sumProducts(const TiledGenes& a, const TiledGenes& b, double* totals) {
    LaneSums sums(a.columns, b.columns);
    for (Index block = 0; block * tile < a.genes; ++block) {
        sums.addProducts(a.tiles[block * a.columns].values.data(), b.tiles[block * b.columns].values.data());
    }
    sums.writeTo(totals);
}

void sumThroughSoftmax(const TiledGenes& x, const TiledGenes& v, const FloatMatrix& ofX, const TiledGenes& other,
                       const FloatMatrix& ofOther, double* totals) {
    constexpr std::array<float, maxClusters> zeros{};
    LaneSums sums(x.columns, v.columns);
    ClusterTiles scratch{};
    float* e = scratch.values.data();
    for (Index block = 0; block * tile < x.genes; ++block) {
        const float* values = x.tiles[block * x.columns].values.data();
        const float* shares = v.tiles[block * v.columns].values.data();
        scoreTile(values, ofX, zeros.data(), e);
        scoreTile(other.tiles[block * other.columns].values.data(), ofOther, nullptr, e);
        for (Index gene = 0; gene < tile; gene += static_cast<Index>(hn::Lanes(d))) {
            auto mean = hn::Zero(d);
            for (Index at = gene; at < v.columns * tile; at += tile) {
                mean = hn::MulAdd(hn::Load(d, shares + at), hn::Load(d, e + at), mean);
            }
            for (Index at = gene; at < v.columns * tile; at += tile) {
                hn::Store(hn::Mul(hn::Load(d, shares + at), hn::Sub(hn::Load(d, e + at), mean)), d, e + at);
            }
        }
        sums.addProducts(values, e);
    }
    sums.writeTo(totals);
}

} // namespace chronoscope::segmentation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::segmentation {

HWY_EXPORT(sumClusters);
HWY_EXPORT(sumProducts);
HWY_EXPORT(sumThroughSoftmax);

namespace {

ClusterSums clusterSums(const TiledGenes& x, const ClusterScores& scores, bool soft, TiledGenes* memberships) {
    ClusterSums sums{Matrix(x.columns, scores.weights.cols()), Vector(scores.weights.cols()), 0};
    HWY_DYNAMIC_DISPATCH(sumClusters)(x, scores, soft, memberships, sums);
    return sums;
}

} // namespace

TiledGenes::TiledGenes(const Eigen::Ref<const FloatMatrix>& values) : TiledGenes(values.rows(), values.cols()) {
    for (Index first = 0; first < genes; first += tileGenes) {
        for (Index column = 0; column < columns; ++column) {
            std::copy_n(values.col(column).data() + first, std::min(tileGenes, genes - first),
                        tiles[first / tileGenes * columns + column].values.begin());
        }
    }
}

ClusterSums softSums(const TiledGenes& x, const ClusterScores& scores, TiledGenes* memberships) {
    return clusterSums(x, scores, true, memberships);
}

ClusterSums hardSums(const TiledGenes& x, const ClusterScores& scores) {
    return clusterSums(x, scores, false, nullptr);
}

Matrix crossProduct(const TiledGenes& a, const TiledGenes& b) {
    Matrix product(a.columns, b.columns);
    HWY_DYNAMIC_DISPATCH(sumProducts)(a, b, product.data());
    return product;
}

Matrix throughSoftmax(const TiledGenes& x, const TiledGenes& v, const FloatMatrix& ofX, const TiledGenes& other,
                      const FloatMatrix& ofOther) {
    Matrix gradient(x.columns, v.columns);
    HWY_DYNAMIC_DISPATCH(sumThroughSoftmax)(x, v, ofX, other, ofOther, gradient.data());
    return gradient;
}

} // namespace chronoscope::segmentation
#endif
