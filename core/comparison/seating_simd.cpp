#include "core/comparison/seating.h"

#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::comparison::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, seatLanes>;
using Floats = hn::Vec<Tag>;

enum class Across { Clusters, Guests };

/// A vector of pairs of a cluster and a guest, in which one of the two is the same throughout.
template <Across Way>
struct Pairs {
    const Seating& seating;
    const Guests& guests;
    std::ptrdiff_t cluster, guest;

    [[nodiscard]] HWY_INLINE Floats ofCluster(const float* row) const {
        return Way == Across::Clusters ? hn::LoadU(Tag(), row + cluster) : hn::Set(Tag(), row[cluster]);
    }

    [[nodiscard]] HWY_INLINE Floats ofGuest(const float* row) const {
        return Way == Across::Guests ? hn::LoadU(Tag(), row + guest) : hn::Set(Tag(), row[guest]);
    }

    /// 1 where the guest now sits in the cluster, and otherwise 0.
    [[nodiscard]] HWY_INLINE Floats isOwn() const {
        const Tag d;
        const auto place = static_cast<float>(cluster);
        const auto same = Way == Across::Clusters
                              ? hn::Eq(hn::Iota(d, place), hn::Set(d, static_cast<float>(guests.seats[guest])))
                              : hn::Eq(hn::Set(d, place),
                                       hn::ConvertTo(d, hn::LoadU(hn::RebindToSigned<Tag>(), guests.seats + guest)));
        return hn::IfThenElseZero(same, hn::Set(d, 1));
    }

    [[nodiscard]] HWY_INLINE Floats otherGenes() const { return hn::Sub(ofCluster(seating.sizes), isOwn()); }

    /// Up to a term that is the same for all of a guest's clusters.
    [[nodiscard]] HWY_INLINE Floats logDensity() const {
        // So many ratios of variances can be multiplied before their logarithm is taken, with no underflow.
        constexpr std::ptrdiff_t axesAtOnce = 5;
        const Tag d;
        const auto one = hn::Set(d, 1);
        const auto w = ofGuest(guests.scales);
        const auto leaving = hn::Div(isOwn(), w);
        const auto others = hn::Max(hn::Sub(ofCluster(seating.precisions), leaving), hn::Zero(d));
        auto score = hn::Zero(d);
        for (std::ptrdiff_t start = 0; start < seating.axes; start += axesAtOnce) {
            auto ratio = one;
            for (std::ptrdiff_t axis = start; axis < HWY_MIN(start + axesAtOnce, seating.axes); ++axis) {
                const auto z = ofGuest(guests.points + axis * guests.stride);
                const auto precision = hn::Add(others, hn::Set(d, seating.priorPrecisions[axis]));
                const auto sum = hn::NegMulAdd(z, leaving, ofCluster(seating.sums + axis * seating.stride));
                const auto miss = hn::MulSub(z, precision, sum);
                const auto scaled = hn::Mul(w, precision);
                const auto inverse = hn::Div(one, hn::MulAdd(scaled, precision, precision));
                score = hn::NegMulAdd(hn::Mul(miss, inverse), miss, score);
                ratio = hn::Mul(ratio, hn::Mul(hn::Mul(scaled, precision), inverse));
            }
            score = hn::Add(score, hn::Log(d, hn::Max(ratio, hn::Set(d, 1e-37F))));
        }
        return hn::IfThenElse(hn::Gt(otherGenes(), hn::Zero(d)), hn::Mul(score, hn::Set(d, 0.5F)), hn::Set(d, -1e30F));
    }
};

/// Writes the weights of all clusters, and returns their sum in each lane.
template <Across Way>
HWY_INLINE Floats weigh(const Seating& seating, const Guests& guests, std::ptrdiff_t guest, float* weights) {
    const Tag d;
    const auto step = static_cast<std::ptrdiff_t>(Way == Across::Clusters ? hn::Lanes(d) : 1);
    constexpr std::ptrdiff_t spacing = Way == Across::Clusters ? 1 : seatLanes;
    auto best = hn::Set(d, -1e30F);
    for (std::ptrdiff_t cluster = 0; cluster < seating.clusters; cluster += step) {
        const auto score = Pairs<Way>{seating, guests, cluster, guest}.logDensity();
        best = hn::Max(best, score);
        hn::StoreU(score, d, weights + cluster * spacing);
    }
    best = Way == Across::Clusters ? hn::MaxOfLanes(d, best) : best;
    auto total = hn::Zero(d);
    for (std::ptrdiff_t cluster = 0; cluster < seating.clusters; cluster += step) {
        // The floor keeps clear of subnormal numbers, which are slow.
        const auto relative = hn::Max(hn::Sub(hn::LoadU(d, weights + cluster * spacing), best), hn::Set(d, -60));
        const auto weight = hn::Mul(Pairs<Way>{seating, guests, cluster, guest}.otherGenes(), hn::Exp(d, relative));
        total = hn::Add(total, weight);
        hn::StoreU(weight, d, weights + cluster * spacing);
    }
    return total;
}

float weighForOne(const Seating& seating, const Guests& guests, float* weights) {
    return hn::GetLane(hn::SumOfLanes(Tag(), weigh<Across::Clusters>(seating, guests, 0, weights)));
}

void weighForMany(const Seating& seating, const Guests& guests, float* chances) {
    const Tag d;
    for (std::ptrdiff_t guest = 0; guest < seatLanes; guest += static_cast<std::ptrdiff_t>(hn::Lanes(d))) {
        const auto total = weigh<Across::Guests>(seating, guests, guest, chances + guest);
        for (std::ptrdiff_t at = guest; at < seating.clusters * seatLanes; at += seatLanes) {
            hn::StoreU(hn::Div(hn::LoadU(d, chances + at), total), d, chances + at);
        }
    }
}

} // namespace chronoscope::comparison::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::comparison {

HWY_EXPORT(weighForOne);
HWY_EXPORT(weighForMany);

float seatWeights(const Seating& seating, const Guests& guests, float* weights) {
    return HWY_DYNAMIC_DISPATCH(weighForOne)(seating, guests, weights);
}

void seatChances(const Seating& seating, const Guests& guests, float* chances) {
    HWY_DYNAMIC_DISPATCH(weighForMany)(seating, guests, chances);
}

} // namespace chronoscope::comparison
#endif
