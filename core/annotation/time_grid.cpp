#include "core/annotation/time_grid.h"

#include <algorithm>
#include <cmath>

namespace chronoscope::annotation {
namespace {

constexpr double roundingSlack = 1e-9;

} // namespace

double wrapTime(double time, std::optional<double> period) {
    if (!period) {
        return time;
    }
    return std::max(time - *period * std::floor(time / *period + roundingSlack), 0.0);
}

double timeDifference(double to, double from, std::optional<double> period) {
    return period ? std::remainder(to - from, *period) : to - from;
}

std::vector<double> gapsBetween(std::span<const double> times, std::optional<double> period) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        gaps.push_back(times[i] - times[i - 1]);
    }
    if (period) {
        gaps.push_back(times.front() + *period - times.back());
    }
    return gaps;
}

TimeGrid TimeGrid::subdividing(std::span<const double> times, std::optional<double> period, Index parts,
                               std::optional<double> step) {
    TimeGrid grid{{}, period};
    const std::vector<double> gaps = gapsBetween(times, period);
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        const Index pieces = step ? static_cast<Index>(std::ceil(gaps[gap] / *step * (1 - roundingSlack))) : parts;
        for (Index i = 0; i < pieces; ++i) {
            grid.points.push_back(times[gap] + gaps[gap] * static_cast<double>(i) / static_cast<double>(pieces));
        }
    }
    if (!period) {
        grid.points.push_back(times.back());
    }
    return grid;
}

TimeGrid TimeGrid::stepping(std::span<const double> times, std::optional<double> period, double step) {
    TimeGrid grid{{}, period};
    const double span = period ? *period : times.back() - times.front();
    const auto steps = static_cast<Index>(std::ceil(span / step * (1 - roundingSlack)));
    for (Index i = 0; i < steps; ++i) {
        grid.points.push_back(times.front() + step * static_cast<double>(i));
    }
    if (!period) {
        grid.points.push_back(times.back());
    }
    return grid;
}

Index TimeGrid::position(Index i) const {
    return period ? (i % size() + size()) % size() : std::clamp<Index>(i, 0, size() - 1);
}

double TimeGrid::unwrapped(Index i) const {
    const Index at = position(i);
    const Index turns = (i - at) / size();
    return points[at] + period.value_or(0) * static_cast<double>(turns);
}

TimeGrid::Bracket TimeGrid::bracket(double time) const {
    if (period) {
        time = points.front() + wrapTime(time - points.front(), period);
    }
    const Index before =
        std::clamp<Index>(std::ranges::upper_bound(points, time) - points.begin() - 1, 0, size() - (period ? 1 : 2));
    const double fraction = (time - points[before]) / (unwrapped(before + 1) - points[before]);
    return {before, position(before + 1), std::clamp(fraction, 0.0, 1.0)};
}

FloatVector TimeGrid::interpolate(const FloatMatrix& curves, double time) const {
    const auto [before, after, fraction] = bracket(time);
    return curves.col(before) + static_cast<float>(fraction) * (curves.col(after) - curves.col(before));
}

double TimeGrid::peak(const Vector& curve) const {
    Index top = 0;
    curve.maxCoeff(&top);
    // At the end of a line the parabola still runs through three points, and may turn before the end.
    const Index middle = period ? top : std::clamp<Index>(top, 1, size() - 2);
    const double left = unwrapped(middle - 1);
    const double right = unwrapped(middle + 1);
    const double centre = points[middle];
    const double rise = (curve[middle] - curve[position(middle - 1)]) / (centre - left);
    const double fall = (curve[position(middle + 1)] - curve[middle]) / (right - centre);
    if (!(rise > fall)) {
        return wrapTime(points[top], period);
    }
    const double vertex = (left + centre) / 2 + (right - left) / 2 * rise / (rise - fall);
    return wrapTime(std::clamp(vertex, left, right), period);
}

} // namespace chronoscope::annotation
