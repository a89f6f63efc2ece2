#include "core/segmentation/tiling.h"

#include "core/numeric/parallel.h"

#include <algorithm>

namespace chronoscope::segmentation {

Indices Tiling::cuts() const {
    Indices all;
    for (std::size_t i = 1; i < windows.size(); ++i) {
        all.push_back(windows[i].first);
    }
    return all;
}

std::vector<Window> usableWindows(Index points, WindowLengths lengths) {
    std::vector<Window> windows;
    for (Index first = 0; first < points; ++first) {
        for (Index length = lengths.shortest; length <= std::min(lengths.longest, points - first); ++length) {
            if (length < points && lengths.cover(first) && lengths.cover(points - first - length)) {
                windows.push_back({first, length});
            }
        }
    }
    return windows;
}

Tilings bestTilings(const std::vector<Window>& windows, const std::function<double(Index)>& windowScore,
                    const std::function<double(Index, Index)>& pairScore, Progress progress) {
    const auto startingAt = [&](Index point) {
        const auto found = std::ranges::equal_range(windows, point, {}, &Window::first);
        return std::pair<Index, Index>(found.begin() - windows.begin(), found.size());
    };
    const Index count = std::ssize(windows);
    std::vector<double> own(count);
    std::vector<std::vector<double>> withNext(count);
    parallelFor(count, progress, [&](Index window) {
        own[window] = windowScore ? windowScore(window) : 0;
        const auto [first, size] = startingAt(windows[window].end());
        for (Index next = first; next < first + size; ++next) {
            withNext[window].push_back(pairScore ? pairScore(window, next) : 0);
        }
    });

    // For each window and number of windows from it to the end: the best score, and the window that then comes next.
    struct Rest {
        double score = 0;
        Index next = -1;
    };
    std::vector<std::map<Index, Rest>> rests(count);
    const auto offer = [](std::map<Index, Rest>& best, Index segments, Rest rest) {
        if (const auto [kept, isNew] = best.emplace(segments, rest); !isNew && rest.score > kept->second.score) {
            kept->second = rest;
        }
    };
    for (Index window = count - 1; window >= 0; --window) {
        const auto [first, size] = startingAt(windows[window].end());
        if (size == 0) {
            rests[window][1] = {own[window]};
        }
        for (Index i = 0; i < size; ++i) {
            for (const auto& [segments, rest] : rests[first + i]) {
                offer(rests[window], segments + 1, {own[window] + withNext[window][i] + rest.score, first + i});
            }
        }
    }
    std::map<Index, Rest> whole;
    for (Index window = 0; window < startingAt(0).second; ++window) {
        for (const auto& [segments, rest] : rests[window]) {
            offer(whole, segments, {rest.score, window});
        }
    }

    Tilings tilings;
    for (const auto& [segments, start] : whole) {
        Tiling& tiling = tilings[segments];
        tiling.score = start.score;
        for (Index window = start.next, left = segments; left > 0; window = rests[window].at(left--).next) {
            tiling.windows.push_back(windows[window]);
        }
    }
    return tilings;
}

Index bestCount(const Tilings& tilings) {
    return std::ranges::max_element(tilings, {}, [](const auto& entry) { return entry.second.score; })->first;
}

} // namespace chronoscope::segmentation
