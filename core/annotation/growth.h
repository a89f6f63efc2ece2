#pragma once

#include "core/data/growth_curves.h"

#include <array>
#include <optional>

namespace chronoscope::annotation {

/// A smooth curve through all the cultures' readings.
struct GrowthFit {
    Vector times;
    Vector densities;

    /// Where early-exponential growth ends, then mid-exponential, late-exponential and the transition. Absent unless
    /// the curve rises and then levels off.
    std::optional<std::array<double, 4>> boundaries;
};

/// Exponential growth ends where the density rises fastest. Its late part is the last doubling before that, and its
/// middle the two doublings before. The stationary phase begins where the rise has fallen to a fifth of its fastest.
/// Rises count from the curve's lowest point, so an uncorrected blank changes nothing.
[[nodiscard]] GrowthFit fitGrowth(const GrowthCurves& curves);

} // namespace chronoscope::annotation
