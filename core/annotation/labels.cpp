#include "core/annotation/labels.h"

#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

/// The sample's interval as distances from its time. Where the method gives none, or one finer than its own grid, the
/// resolution of the method stands in.
Range reachOf(const Annotation& annotation, Index sample) {
    const Placement& placement = annotation.placements[sample];
    const TimeGrid& grid = annotation.curves.grid;
    const std::vector<double> times =
        std::isnan(placement.interval.min) ? distinctValues(annotation.referenceTimes) : grid.points;
    const double resolution = median(asVector(gapsBetween(times, grid.period))) / 2;
    return {-std::fmax(wrapTime(placement.time - placement.interval.min, grid.period), resolution),
            std::fmax(wrapTime(placement.interval.max - placement.time, grid.period), resolution)};
}

/// What is left of `y` after Theil and Sen's line on `x`, or after its median where `x` is of no use.
Vector robustResiduals(const Vector& x, const Vector& y) {
    constexpr Index mostPoints = 300;
    const Index stride = 1 + x.size() / mostPoints;
    std::vector<double> slopes;
    for (Index i = 0; i < x.size(); i += stride) {
        for (Index j = 0; j < i; j += stride) {
            slopes.push_back(x[i] != x[j] ? (y[i] - y[j]) / (x[i] - x[j]) : missing);
        }
    }
    const double slope = median(asVector(slopes));
    const Vector tilted = y - (std::isnan(slope) ? 0 : slope) * x;
    return tilted.array() - median(tilted);
}

} // namespace

std::vector<bool> timesInDoubt(const Annotation& annotation, const std::vector<double>& recorded) {
    constexpr Index leastForAClock = 5;
    constexpr double outlying = 4 * 1.4826; // Four standard deviations, from the median absolute deviation.
    const std::optional<double> period = annotation.curves.grid.period;
    const Index samples = std::ssize(recorded);
    const std::vector<double>& points = annotation.curves.grid.points;
    Vector offsets(samples);
    for (Index sample = 0; sample < samples; ++sample) {
        // A sample taken beyond the reference can be placed no further than its end.
        const double reachable =
            period ? recorded[sample] : std::clamp(recorded[sample], points.front(), points.back());
        offsets[sample] = timeDifference(reachable, annotation.placements[sample].time, period);
    }
    const bool hasClock = samples - offsets.array().isNaN().count() >= leastForAClock;
    const Vector unexplained =
        hasClock ? robustResiduals(period ? Vector::Zero(samples) : Vector(asVector(recorded)), offsets) : offsets;
    const double scatter = hasClock ? outlying * median(unexplained.cwiseAbs()) : 0;

    std::vector<bool> doubted(samples);
    for (Index sample = 0; sample < samples; ++sample) {
        const Range reach = reachOf(annotation, sample);
        const auto outside = [&](double offset) { return offset < reach.min || offset > reach.max; };
        doubted[sample] =
            outside(offsets[sample]) && outside(unexplained[sample]) && std::abs(unexplained[sample]) > scatter;
    }
    return doubted;
}

bool phaseInDoubt(const Annotation& annotation, Index sample, const Phase& recorded) {
    const double half = (recorded.end - recorded.start) / 2;
    const double offset =
        timeDifference(recorded.start + half, annotation.placements[sample].time, annotation.curves.grid.period);
    const Range reach = reachOf(annotation, sample);
    return offset + half < reach.min || offset - half > reach.max;
}

} // namespace chronoscope::annotation
