#pragma once

#include "core/data/matrix.h"

#include <optional>

namespace chronoscope::annotation {

/// `time` on a circle from 0 up to `period`, or itself if there is none.
[[nodiscard]] double wrapTime(double time, std::optional<double> period);

/// `to` − `from`, the short way round if there is a period.
[[nodiscard]] double timeDifference(double to, double from, std::optional<double> period);

/// The gaps between ascending times, including on a circle the one that closes it.
[[nodiscard]] std::vector<double> gapsBetween(std::span<const double> times, std::optional<double> period);

/// The times at which curves are evaluated: ascending, not always evenly spaced, and with a period closed into a
/// circle.
struct TimeGrid {
    std::vector<double> points;
    std::optional<double> period;

    /// Holds the given times, with every gap between them cut into `parts`, or into pieces no longer than `step`.
    [[nodiscard]] static TimeGrid subdividing(std::span<const double> times, std::optional<double> period, Index parts,
                                              std::optional<double> step = {});

    /// From the first time in equal steps up to the last time, or once round the circle.
    [[nodiscard]] static TimeGrid stepping(std::span<const double> times, std::optional<double> period, double step);

    [[nodiscard]] Index size() const { return std::ssize(points); }

    /// On a circle any `i` is a position; on a line it is held to the ends.
    [[nodiscard]] Index position(Index i) const;

    /// The time of position(i), counting whole turns of the circle.
    [[nodiscard]] double unwrapped(Index i) const;

    struct Bracket {
        Index before = 0;
        Index after = 0;
        double fraction = 0;
    };
    [[nodiscard]] Bracket bracket(double time) const;

    /// Each gene's value at `time`, by straight lines between the columns of a genes x points matrix.
    [[nodiscard]] FloatVector interpolate(const FloatMatrix& curves, double time) const;

    /// The top of the parabola through the highest point of `curve` and its neighbours.
    [[nodiscard]] double peak(const Vector& curve) const;
};

} // namespace chronoscope::annotation
