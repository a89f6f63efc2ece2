#pragma once

#include "core/data/matrix.h"

#include <optional>

namespace chronoscope::annotation {

/// The squared-exponential kernel with unit variance, plus a constant.
struct Kernel {
    double level = 0;             ///< The constant: how freely a gene's mean level may differ from zero.
    std::optional<double> period; ///< If set, distance is the chord of a circle with this circumference.

    [[nodiscard]] Matrix between(std::span<const double> a, std::span<const double> b, double lengthScale) const;
    [[nodiscard]] double atZeroDistance() const { return 1 + level; }
};

} // namespace chronoscope::annotation
