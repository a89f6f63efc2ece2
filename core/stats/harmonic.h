#pragma once

#include "core/stats/descriptive.h"

namespace chronoscope {

/// The least-squares fit of mesor + a·cos(2πt/period) + b·sin(2πt/period).
struct HarmonicFit {
    double period = missing;
    Index count = 0;              ///< Of the values that were not missing.
    Eigen::Vector3d coefficients; ///< The mesor, a and b.
    Eigen::Matrix3d unscaled;     ///< Their covariance for a residual variance of 1.
    double total = 0;             ///< The sum of squares about the mean.
    double residual = 0;          ///< Never below the rounding error of `total`.

    [[nodiscard]] double mesor() const { return coefficients[0]; }
    [[nodiscard]] double amplitude() const { return coefficients.tail<2>().norm(); }
    [[nodiscard]] double peakTime() const;

    /// The amplitude's standard error, with the period taken as known.
    [[nodiscard]] double amplitudeError() const;
};

/// Missing values are skipped; replicates repeat a time. A part of the wave that the times cannot show gets zero.
[[nodiscard]] HarmonicFit fitHarmonic(std::span<const double> times, const VectorView& values, double period);

/// The first peak, from time zero, of a·cos(2πt/period) + b·sin(2πt/period).
[[nodiscard]] double peakTimeOf(double a, double b, double period);

/// From 0 up to, and never at, the period.
[[nodiscard]] double withinCycle(double time, double period);

/// Inverts the sums of squares and products of a cosine and a sine over `count` times. Where the times show only one
/// mixture of the two, as two samples a cycle do, it is the pseudo-inverse.
[[nodiscard]] inline Eigen::Matrix2d invertWaveSums(double cc, double cs, double ss, double count) {
    constexpr double negligible = 1e-10;
    const double trace = cc + ss;
    const double determinant = cc * ss - cs * cs;
    if (determinant > negligible * trace * count && trace > 0) {
        return Eigen::Matrix2d{{ss, -cs}, {-cs, cc}} * (1 / determinant);
    }
    return Eigen::Matrix2d{{cc, cs}, {cs, ss}} * (trace > negligible * count ? 1 / (trace * trace) : 0);
}

} // namespace chronoscope
