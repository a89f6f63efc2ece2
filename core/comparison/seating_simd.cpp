#include "core/comparison/seating.h"

#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::comparison::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

float weighSeats(const Seating& seating, const float* point, float scale, std::ptrdiff_t own, float* weights) {
    // So many ratios of variances can be multiplied before their logarithm is taken, with no underflow.
    constexpr std::ptrdiff_t axesAtOnce = 5;
    const hn::CappedTag<float, seatLanes> d;
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(d));
    const auto one = hn::Set(d, 1);
    const auto w = hn::Set(d, scale);
    const auto ownLane = [&](std::ptrdiff_t first, float value) {
        return hn::IfThenElseZero(hn::Eq(hn::Iota(d, static_cast<float>(first)), hn::Set(d, static_cast<float>(own))),
                                  hn::Set(d, value));
    };
    const auto sizesAt = [&](std::ptrdiff_t first) {
        return hn::Sub(hn::LoadU(d, seating.sizes + first), ownLane(first, 1));
    };

    auto best = hn::Set(d, -1e30F);
    for (std::ptrdiff_t first = 0; first < seating.clusters; first += lanes) {
        const auto leaving = ownLane(first, 1 / scale);
        const auto others = hn::Max(hn::Sub(hn::LoadU(d, seating.precisions + first), leaving), hn::Zero(d));
        auto score = hn::Zero(d);
        for (std::ptrdiff_t start = 0; start < seating.axes; start += axesAtOnce) {
            auto ratio = one;
            for (std::ptrdiff_t axis = start; axis < HWY_MIN(start + axesAtOnce, seating.axes); ++axis) {
                const auto z = hn::Set(d, point[axis]);
                const auto precision = hn::Add(others, hn::Set(d, seating.priorPrecisions[axis]));
                const auto sum = hn::NegMulAdd(z, leaving, hn::LoadU(d, seating.sums + axis * seating.stride + first));
                const auto miss = hn::MulSub(z, precision, sum);
                const auto scaled = hn::Mul(w, precision);
                const auto inverse = hn::Div(one, hn::MulAdd(scaled, precision, precision));
                score = hn::NegMulAdd(hn::Mul(miss, inverse), miss, score);
                ratio = hn::Mul(ratio, hn::Mul(hn::Mul(scaled, precision), inverse));
            }
            score = hn::Add(score, hn::Log(d, hn::Max(ratio, hn::Set(d, 1e-37F))));
        }
        score =
            hn::IfThenElse(hn::Gt(sizesAt(first), hn::Zero(d)), hn::Mul(score, hn::Set(d, 0.5F)), hn::Set(d, -1e30F));
        best = hn::Max(best, score);
        hn::StoreU(score, d, weights + first);
    }
    best = hn::MaxOfLanes(d, best);
    auto total = hn::Zero(d);
    for (std::ptrdiff_t first = 0; first < seating.clusters; first += lanes) {
        // The floor keeps clear of subnormal numbers, which are slow.
        const auto relative = hn::Max(hn::Sub(hn::LoadU(d, weights + first), best), hn::Set(d, -60));
        const auto weight = hn::Mul(sizesAt(first), hn::Exp(d, relative));
        total = hn::Add(total, weight);
        hn::StoreU(weight, d, weights + first);
    }
    return hn::GetLane(hn::SumOfLanes(d, total));
}

} // namespace chronoscope::comparison::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::comparison {

HWY_EXPORT(weighSeats);

float seatWeights(const Seating& seating, const float* point, float scale, std::ptrdiff_t own, float* weights) {
    return HWY_DYNAMIC_DISPATCH(weighSeats)(seating, point, scale, own, weights);
}

} // namespace chronoscope::comparison
#endif
