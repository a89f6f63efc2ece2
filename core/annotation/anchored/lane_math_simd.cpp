#include "core/annotation/anchored/lane_math.h"

#include <cmath>
#include <numbers>

#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::annotation::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Moves the binary exponent of a running product into a sum of its own, so that the product never overflows and a
/// whole column needs one logarithm.
template <class D, class Mantissas, class Exponents>
HWY_INLINE void carryExponent(D d, Mantissas& mantissas, Exponents& exponents) {
    const hn::RebindToSigned<D> di;
    const auto bits = hn::BitCast(di, mantissas);
    exponents = hn::Add(exponents, hn::Sub(hn::ShiftRight<23>(bits), hn::Set(di, 127)));
    mantissas = hn::BitCast(d, hn::OrAnd(hn::Set(di, 127 << 23), bits, hn::Set(di, (1 << 23) - 1)));
}

template <class D, class Mantissas, class Exponents>
HWY_INLINE double logOfProduct(D d, Mantissas mantissas, Exponents exponents) {
    const hn::RebindToSigned<D> di;
    return hn::GetLane(hn::SumOfLanes(d, hn::Log(d, mantissas))) +
           std::numbers::ln2 * hn::GetLane(hn::SumOfLanes(di, exponents));
}

/// Takes the genes from `gene` on for as long as they fill whole vectors.
template <class D>
HWY_INLINE double studentInLanes(D d, const StudentTerms& terms, std::size_t& gene) {
    const std::size_t width = hn::Lanes(d);
    const std::size_t count = terms.observed.size();
    if (gene + width > count) {
        return 0;
    }
    const auto gain = hn::Set(d, terms.gain);
    const auto inverseDegrees = hn::Set(d, 1 / tailDegrees);
    auto widened = hn::Set(d, 1);
    auto scales = widened;
    auto widenedExponents = hn::Zero(hn::RebindToSigned<D>());
    auto scaleExponents = widenedExponents;
    while (gene + width <= count) {
        for (int factor = 0; factor < 2 && gene + width <= count; ++factor, gene += width) {
            const auto present = hn::LoadU(d, terms.present + gene);
            const auto y = hn::Mul(
                present, hn::Sub(hn::LoadU(d, terms.observed.data() + gene), hn::LoadU(d, terms.expected + gene)));
            const auto scale = hn::MulAdd(hn::Mul(gain, present), hn::LoadU(d, terms.variance + gene),
                                          hn::LoadU(d, terms.floor + gene));
            widened = hn::Mul(widened, hn::MulAdd(hn::Mul(y, inverseDegrees), y, scale));
            scales = hn::Mul(scales, scale);
        }
        carryExponent(d, widened, widenedExponents);
        carryExponent(d, scales, scaleExponents);
    }
    return (tailDegrees * logOfProduct(d, scales, scaleExponents) -
            (tailDegrees + 1) * logOfProduct(d, widened, widenedExponents)) /
           2;
}

double studentSum(const StudentTerms& terms) {
    std::size_t gene = 0;
    const double whole = studentInLanes(hn::ScalableTag<float>(), terms, gene);
    return whole + studentInLanes(hn::CappedTag<float, 1>(), terms, gene);
}

template <class D>
HWY_INLINE void softplusInLanes(D d, std::span<float> values, std::size_t& i) {
    const auto negligible = hn::Set(d, 20);
    for (; i + hn::Lanes(d) <= values.size(); i += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, &values[i]);
        const auto tail = hn::Log(d, hn::Add(hn::Set(d, 1), hn::Exp(d, hn::Neg(hn::Min(hn::Abs(x), negligible)))));
        hn::StoreU(hn::Add(hn::Max(x, hn::Zero(d)), tail), d, &values[i]);
    }
}

void softplusAll(std::span<float> values) {
    std::size_t i = 0;
    softplusInLanes(hn::ScalableTag<float>(), values, i);
    softplusInLanes(hn::CappedTag<float, 1>(), values, i);
}

} // namespace chronoscope::annotation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::annotation {

HWY_EXPORT(studentSum);
HWY_EXPORT(softplusAll);

double studentLogLikelihood(const StudentTerms& terms) {
    return HWY_DYNAMIC_DISPATCH(studentSum)(terms);
}

void softplusInPlace(std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(softplusAll)(values);
}

} // namespace chronoscope::annotation
#endif
