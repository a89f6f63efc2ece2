#pragma once

#include "core/data/time_unit.h"

#include <optional>
#include <string>
#include <vector>

namespace chronoscope {

struct Phase {
    std::string name;
    double start = 0;
    double end = 0;

    bool operator==(const Phase&) const = default;
};

/// Named stretches of a course, in order of time. They may leave gaps but do not overlap.
struct Phases {
    std::vector<Phase> intervals;
    TimeUnit unit = TimeUnit::Unstated;

    /// The position of the phase that holds `time`. A boundary belongs to the earlier phase.
    [[nodiscard]] std::optional<std::size_t> at(double time) const;

    [[nodiscard]] Phases in(TimeUnit other) const;

    /// Moves the start of phase `index`, or its end, together with a neighbour that meets it there. It stays within
    /// both phases, so that neither vanishes.
    enum class Side { Start, End };
    void moveBoundary(std::size_t index, Side side, double time);

    /// Cuts the phase that holds `time` in two. The later part gets the name.
    void split(double time, std::string name);

    /// Gives the phase's time to the neighbour that it touches, the earlier one if both do.
    void remove(std::size_t index);

    bool operator==(const Phases&) const = default;
};

} // namespace chronoscope
