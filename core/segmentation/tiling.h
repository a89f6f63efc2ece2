#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

#include <functional>
#include <map>

namespace chronoscope::segmentation {

/// Consecutive time points, counted from 0.
struct Window {
    Index first = 0;
    Index length = 0;

    [[nodiscard]] Index end() const { return first + length; }
    [[nodiscard]] Index last() const { return end() - 1; }

    /// Tells the windows' random streams apart.
    [[nodiscard]] std::uint64_t stream() const { return static_cast<std::uint64_t>(first << 16 | length); }

    bool operator==(const Window&) const = default;
};

struct WindowLengths {
    Index shortest = 3;
    Index longest = 7;

    /// Whether some number of windows, or none, covers exactly this many points.
    [[nodiscard]] bool cover(Index points) const { return (points + longest - 1) / longest * shortest <= points; }

    bool operator==(const WindowLengths&) const = default;
};

struct Tiling {
    std::vector<Window> windows;
    double score = 0; ///< Higher is better.

    /// The number of points before each cut.
    [[nodiscard]] Indices cuts() const;
};

/// The best tiling for each number of segments that has one, from 2 up.
using Tilings = std::map<Index, Tiling>;

/// Every window that is part of some tiling by two windows or more, in order of start and length.
[[nodiscard]] std::vector<Window> usableWindows(Index points, WindowLengths lengths);

/// The tilings with the highest sums of their windows' scores and of their neighbouring pairs'. The arguments are
/// positions in `windows`, which come from usableWindows. Either function may be empty. Each is called once for each
/// window or pair, on all threads. Ties go to the earliest cuts.
[[nodiscard]] Tilings bestTilings(const std::vector<Window>& windows, const std::function<double(Index)>& windowScore,
                                  const std::function<double(Index, Index)>& pairScore, Progress progress = {});

/// The number of segments with the highest score; of equals, the smallest.
[[nodiscard]] Index bestCount(const Tilings& tilings);

} // namespace chronoscope::segmentation
