#include "core/annotation/posterior.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chronoscope::annotation {
namespace {

/// The slope at point `i` of the parabola through three neighbouring points.
double slopeAt(const TimeGrid& grid, const Vector& curve, Index i) {
    const Index middle = grid.period ? i : std::clamp<Index>(i, 1, grid.size() - 2);
    const auto chord = [&](Index from) {
        return (curve[grid.position(from + 1)] - curve[grid.position(from)]) /
               (grid.unwrapped(from + 1) - grid.unwrapped(from));
    };
    const double bend = (chord(middle) - chord(middle - 1)) / (grid.unwrapped(middle + 1) - grid.unwrapped(middle - 1));
    return chord(middle - 1) + bend * (2 * grid.unwrapped(i) - grid.unwrapped(middle) - grid.unwrapped(middle - 1));
}

} // namespace

FineCurve::FineCurve(const TimeGrid& grid, const Vector& curve) : period(grid.period) {
    constexpr Index parts = 8;
    Index highest = 0;
    curve.maxCoeff(&highest);
    const Index first = period ? highest - grid.size() / 2 : 0;
    const Index steps = period ? grid.size() : grid.size() - 1;
    times.resize(steps * parts + 1);
    values.resizeLike(times);
    for (Index step = 0; step < steps; ++step) {
        const Index i = first + step;
        const double width = grid.unwrapped(i + 1) - grid.unwrapped(i);
        const double start = curve[grid.position(i)];
        const double rise = curve[grid.position(i + 1)] - start;
        const double leaving = width * slopeAt(grid, curve, i) - rise;
        const double arriving = rise - width * slopeAt(grid, curve, i + 1);
        for (Index part = 0; part <= parts; ++part) {
            const double u = static_cast<double>(part) / parts;
            times[step * parts + part] = grid.unwrapped(i) + u * width;
            values[step * parts + part] = start + u * (rise + (1 - u) * ((1 - u) * leaving + u * arriving));
        }
    }
    top = values.maxCoeff();
    values.array() -= top;
    const Index last = times.size() - 1;
    const Vector halves = (times.tail(last) - times.head(last)) / 2;
    widths = Vector::Zero(times.size());
    widths.head(last) += halves;
    widths.tail(last) += halves;
}

double FineCurve::at(double time) const {
    time = unwrap(time);
    const Index after = std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin();
    return std::lerp(values[after - 1], values[after], (time - times[after - 1]) / (times[after] - times[after - 1]));
}

Vector FineCurve::masses(double sharpness) const {
    const Vector weights = (sharpness * values.array()).max(-100).exp() * widths.array();
    return weights / weights.sum();
}

Posterior::Posterior(const TimeGrid& grid, const Vector& logLikelihood, double sharpness)
    : curve_(grid, logLikelihood), sharpness_(sharpness), masses_(curve_.masses(sharpness)) {}

double Posterior::quantileAt(double probability) const {
    double edge = curve_.times[0];
    for (Index i = 0; i < masses_.size(); ++i) {
        if (masses_[i] >= probability) {
            return edge + curve_.widths[i] * probability / masses_[i];
        }
        probability -= masses_[i];
        edge += curve_.widths[i];
    }
    return edge;
}

Range Posterior::interval() const {
    constexpr double tail = 0.025;
    constexpr double halfChiSquare = 1.92;
    Range bounds{quantileAt(tail), quantileAt(1 - tail)};
    for (Index i = 0; i < masses_.size(); ++i) {
        if (-sharpness_ * curve_.values[i] <= halfChiSquare) {
            bounds = {std::min(bounds.min, curve_.times[i]), std::max(bounds.max, curve_.times[i])};
        }
    }
    return bounds;
}

std::optional<double> Posterior::rivalTime() const {
    constexpr double leastShare = 0.2;
    const double leastRise =
        std::numbers::ln2 / sharpness_; // A separate mode is twice as dense as the valley before it.
    const Vector& values = curve_.values;
    Index top = 0;
    values.maxCoeff(&top);

    double share = 0;
    std::optional<Index> rival;
    for (const Index direction : {-1, 1}) {
        Index valley = top;
        Index i = top;
        for (; i >= 0 && i < values.size() && values[i] < values[valley] + leastRise; i += direction) {
            valley = values[i] < values[valley] ? i : valley;
        }
        if (i < 0 || i == values.size()) {
            continue;
        }
        for (i = valley; i >= 0 && i < values.size(); i += direction) {
            share += masses_[i];
            rival = !rival || values[i] > values[*rival] ? i : rival;
        }
    }
    if (!rival || share < leastShare) {
        return std::nullopt;
    }
    return wrapTime(curve_.times[*rival], curve_.period);
}

std::vector<double> Posterior::probabilities(const Phases& phases) const {
    std::vector<double> ofPhase(phases.intervals.size());
    for (Index i = 0; i < masses_.size(); ++i) {
        if (const auto phase = phases.at(wrapTime(curve_.times[i], curve_.period))) {
            ofPhase[*phase] += masses_[i];
        }
    }
    return ofPhase;
}

} // namespace chronoscope::annotation
