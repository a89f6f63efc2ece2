#pragma once

#include "core/data/matrix.h"

#include <cstdint>
#include <random>

namespace chronoscope {

/// Seeded draws that are the same on every platform. Each `stream` of a seed is independent of the others, so parallel
/// work can give one to each item.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    double uniform(double min = 0, double max = 1);
    double normal(double mean = 0, double deviation = 1);
    double poisson(double mean);
    Index below(Index count);
    Indices permutation(Index count);

private:
    std::mt19937_64 engine_;
};

} // namespace chronoscope
