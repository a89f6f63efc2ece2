#pragma once

#include "core/data/growth_curves.h"

#include <array>
#include <cstdint>

namespace chronoscope::simulation {

/// A Richards curve: exponential at first, levelling off more sharply the larger its `shape` (1 is the logistic).
struct GrowthOptions {
    std::uint64_t seed = 1;
    double doublingHours = 0.8;
    double steepestHour = 7.2;
    double shape = 2;
    double plateau = 1.6;
    double blank = 0;
    double readingHours = 0.5;
    double lastHour = 13;
    Index cultures = 3;
};

struct Growth {
    GrowthCurves curves;
    std::array<double, 4> boundaries{}; ///< Of the noise-free curve, as annotation::fitGrowth defines them.
};

[[nodiscard]] Growth simulateGrowth(const GrowthOptions& options = {});

} // namespace chronoscope::simulation
