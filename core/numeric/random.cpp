#include "core/numeric/random.h"

#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/uniform_real_distribution.hpp>

namespace chronoscope {

// The odd multiplier (2⁶⁴ over the golden ratio) keeps neighbouring seeds from sharing streams.
Random::Random(std::uint64_t seed, std::uint64_t stream) : engine_(seed * 0x9E3779B97F4A7C15U + stream) {}

double Random::uniform(double min, double max) {
    return boost::random::uniform_real_distribution<double>(min, max)(engine_);
}

double Random::normal(double mean, double deviation) {
    return mean + deviation * boost::random::normal_distribution<double>()(engine_);
}

double Random::poisson(double mean) {
    return mean > 0 ? static_cast<double>(boost::random::poisson_distribution<std::int64_t>(mean)(engine_)) : 0;
}

Index Random::below(Index count) {
    return boost::random::uniform_int_distribution<Index>(0, count - 1)(engine_);
}

Indices Random::permutation(Index count) {
    Indices order = allIndices(count);
    for (Index i = count - 1; i > 0; --i) {
        std::swap(order[i], order[below(i + 1)]);
    }
    return order;
}

} // namespace chronoscope
