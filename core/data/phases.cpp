#include "core/data/phases.h"

#include <algorithm>
#include <utility>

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

void Phases::moveBoundary(std::size_t index, Side side, double time) {
    Phase& phase = intervals[index];
    const bool atEnd = side == Side::End;
    double& own = atEnd ? phase.end : phase.start;
    const double inner = atEnd ? phase.start : phase.end;
    Phase* neighbour = atEnd ? (index + 1 < intervals.size() ? &intervals[index + 1] : nullptr)
                             : (index > 0 ? &intervals[index - 1] : nullptr);
    if (!((time - inner) * (own - inner) > 0)) {
        return;
    }
    if (neighbour != nullptr) {
        double& touching = atEnd ? neighbour->start : neighbour->end;
        const double outer = atEnd ? neighbour->end : neighbour->start;
        if (!((outer - time) * (outer - touching) > 0)) {
            return;
        }
        touching = touching == own || (touching - time) * (outer - touching) < 0 ? time : touching;
    }
    own = time;
}

void Phases::split(double time, std::string name) {
    const auto phase =
        std::ranges::find_if(intervals, [&](const Phase& each) { return each.start < time && time < each.end; });
    if (phase != intervals.end()) {
        const Phase later{std::move(name), time, std::exchange(phase->end, time)};
        intervals.insert(phase + 1, later);
    }
}

void Phases::remove(std::size_t index) {
    const Phase gone = intervals[index];
    intervals.erase(intervals.begin() + static_cast<std::ptrdiff_t>(index));
    if (index > 0 && intervals[index - 1].end == gone.start) {
        intervals[index - 1].end = gone.end;
    } else if (index < intervals.size() && intervals[index].start == gone.end) {
        intervals[index].start = gone.start;
    }
}

} // namespace chronoscope
