#pragma once

#include "core/data/matrix.h"

namespace chronoscope {

/// A clamped B-spline basis of degree min(3, count − 1), with its inner knots at quantiles of the times.
class BSplines {
public:
    /// `times` ascend without repeats. There are at least two, and at least `count`.
    BSplines(std::span<const double> times, Index count);

    /// A row for each time and a column for each function. Beyond its ends the basis stays as it is there.
    [[nodiscard]] Matrix at(std::span<const double> times) const;

private:
    Index count_, degree_;
    std::vector<double> knots_;
};

/// `steps` points for each gap of the ascending `x`, and its last.
[[nodiscard]] std::vector<double> subdivided(std::span<const double> x, Index steps);

/// At those points, a smooth curve through `y` that never overshoots it (Fritsch & Butland 1984). For drawing.
[[nodiscard]] std::vector<double> monotoneCurve(std::span<const double> x, const Vector& y, Index steps);

} // namespace chronoscope
