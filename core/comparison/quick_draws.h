#pragma once

#include <boost/random/normal_distribution.hpp>

#include <cmath>
#include <cstdint>

namespace chronoscope::comparison {

/// Draws for the sampler's inner loops, where those of Random would take a fifth of the time. The bits are SplitMix64
/// (Steele, Lea & Flood 2014).
class QuickDraws {
public:
    using result_type = std::uint64_t; // NOLINT(readability-identifier-naming): Boost asks for this name.

    explicit QuickDraws(std::uint64_t seed) : state_(seed) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT64_MAX; }

    result_type operator()() {
        result_type bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31U;
    }

    /// From 0, and below 1.
    float uniform() { return static_cast<float>(static_cast<std::int32_t>((*this)() >> 40U)) * 0x1p-24F; }

    double normal() { return boost::random::normal_distribution<double>()(*this); }

    /// Marsaglia & Tsang (2000), for a shape of 1 or more. Boost's draw is several times slower.
    double gamma(double shape) {
        const double d = shape - 1.0 / 3;
        const double c = 1 / std::sqrt(9 * d);
        while (true) {
            const double x = normal();
            const double v = (1 + c * x) * (1 + c * x) * (1 + c * x);
            const double u = uniform();
            if (v > 0 && (u < 1 - 0.0331 * x * x * x * x || std::log(u) < x * x / 2 + d * (1 - v + std::log(v)))) {
                return d * v;
            }
        }
    }

private:
    std::uint64_t state_;
};

} // namespace chronoscope::comparison
