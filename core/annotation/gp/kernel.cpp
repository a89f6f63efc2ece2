#include "core/annotation/gp/kernel.h"

#include <numbers>

namespace chronoscope::annotation {

Matrix Kernel::between(std::span<const double> a, std::span<const double> b, double lengthScale) const {
    constexpr double vanished = 40; // e⁻⁴⁰ changes no sum, and smaller numbers soon become slow denormals.
    Eigen::ArrayXXd distance = asVector(a).replicate(1, std::ssize(b)).rowwise() - asVector(b).transpose();
    if (period) {
        const double diameter = *period / std::numbers::pi;
        distance = diameter * (distance / diameter).sin();
    }
    return (-((distance / lengthScale).square() / 2).min(vanished)).exp() + level;
}

} // namespace chronoscope::annotation
