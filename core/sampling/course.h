#pragma once

#include "core/data/matrix.h"

/// Chooses which times to measure. The methods are described in docs/planning.md.
namespace chronoscope::sampling {

inline constexpr Index leastTimes = 5;

/// Logarithms with no gaps, a column for each of the ascending times.
struct Course {
    std::vector<double> times;
    Matrix values;

    [[nodiscard]] Index size() const { return std::ssize(times); }

    /// `columns` may come in any order.
    [[nodiscard]] Course only(Indices columns) const;

    /// YᵀY over the number of genes, which is all that most rules need of the values.
    [[nodiscard]] Matrix gram() const;
};

/// What to make of each gene's mean over the times.
enum class Levels {
    Learned,  ///< One more pattern. Log ratios have little of it, which sharpens their curves.
    SetAside, ///< Taken as measured, so that adding a constant to a gene changes nothing else.
};

/// Takes the noise out of a course by its few real patterns.
struct Denoiser {
    Denoiser(const Course& course, Levels levels);

    Matrix filter;    ///< The denoised course is values · filter.
    Matrix signal;    ///< Its Gram matrix, without levels that are set aside.
    double noise = 0; ///< The variance of one measurement.
};

/// Times x `at`: the weights of the natural cubic spline through the times. It is level beyond their ends.
[[nodiscard]] Matrix splineWeights(std::span<const double> times, std::span<const double> at);

/// The denoised course, interpolated.
[[nodiscard]] Matrix reconstruct(const Course& course, std::span<const double> at, Levels levels);

} // namespace chronoscope::sampling
