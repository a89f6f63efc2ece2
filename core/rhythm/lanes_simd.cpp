#include "core/rhythm/lanes.h"

#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::rhythm::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void sharedBits(std::span<const std::uint64_t> set, const std::uint64_t* sets, std::span<std::int64_t> counts) {
    const hn::CappedTag<std::uint64_t, wordsPerVector> d;
    for (std::int64_t& count : counts) {
        auto sum = hn::Zero(d);
        for (std::size_t word = 0; word < set.size(); word += hn::Lanes(d)) {
            sum = hn::Add(sum, hn::PopulationCount(hn::And(hn::LoadU(d, &set[word]), hn::LoadU(d, sets + word))));
        }
        count = static_cast<std::int64_t>(hn::GetLane(hn::SumOfLanes(d, sum)));
        sets += set.size();
    }
}

template <class D>
HWY_INLINE void wavesInLanes(D d, std::span<const double> times, double rate, double* cosines, double* sines,
                             std::size_t& i) {
    for (; i + hn::Lanes(d) <= times.size(); i += hn::Lanes(d)) {
        const auto angles = hn::Mul(hn::LoadU(d, &times[i]), hn::Set(d, rate));
        hn::StoreU(hn::Cos(d, angles), d, cosines + i);
        hn::StoreU(hn::Sin(d, angles), d, sines + i);
    }
}

void waves(std::span<const double> times, double rate, double* cosines, double* sines) {
    std::size_t i = 0;
    wavesInLanes(hn::ScalableTag<double>(), times, rate, cosines, sines, i);
    wavesInLanes(hn::CappedTag<double, 2>(), times, rate, cosines, sines, i);
    wavesInLanes(hn::CappedTag<double, 1>(), times, rate, cosines, sines, i);
}

} // namespace chronoscope::rhythm::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::rhythm {

HWY_EXPORT(sharedBits);
HWY_EXPORT(waves);

void countSharedBits(std::span<const std::uint64_t> set, const std::uint64_t* sets, std::span<std::int64_t> counts) {
    HWY_DYNAMIC_DISPATCH(sharedBits)(set, sets, counts);
}

void cosinesAndSines(std::span<const double> times, double rate, double* cosines, double* sines) {
    HWY_DYNAMIC_DISPATCH(waves)(times, rate, cosines, sines);
}

} // namespace chronoscope::rhythm
#endif
