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

    bool operator==(const Phases&) const = default;
};

} // namespace chronoscope
