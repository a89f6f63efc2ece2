#include "core/data/phases.h"

namespace chronoscope {

std::optional<std::size_t> Phases::at(double time) const {
    for (std::size_t i = 0; i < intervals.size(); ++i) {
        // A grid point such as 20 x 0.1 misses the boundary that it stands for by a rounding error.
        const double slack = 1e-9 * (intervals[i].end - intervals[i].start);
        if (time >= intervals[i].start - slack && time <= intervals[i].end + slack) {
            return i;
        }
    }
    return std::nullopt;
}

Phases Phases::in(TimeUnit other) const {
    Phases converted{intervals, other};
    for (auto& phase : converted.intervals) {
        phase.start = convertTime(phase.start, unit, other);
        phase.end = convertTime(phase.end, unit, other);
    }
    return converted;
}

} // namespace chronoscope
