#pragma once

#include "core/annotation/time_grid.h"
#include "core/data/phases.h"
#include "core/data/range.h"

namespace chronoscope::annotation {

/// A log-likelihood curve filled in between its grid points by cubics, and shifted so that its top is 0. A circle is
/// cut open opposite the top, so its times may run past either end of the cycle.
struct FineCurve {
    FineCurve() = default;
    FineCurve(const TimeGrid& grid, const Vector& curve);

    Vector times;
    Vector values;
    Vector widths;  ///< The stretch of time that each point stands for.
    double top = 0; ///< What was taken off the values.
    std::optional<double> period;

    /// The time among `times` that is the same point of the cycle.
    [[nodiscard]] double unwrap(double time) const {
        return period ? times[0] + wrapTime(time - times[0], period) : time;
    }

    [[nodiscard]] double at(double time) const;

    /// Each point's probability under a density proportional to exp(sharpness · value).
    [[nodiscard]] Vector masses(double sharpness) const;
};

/// What is believed about one sample's time.
class Posterior {
public:
    Posterior(const TimeGrid& grid, const Vector& logLikelihood, double sharpness);

    /// The central 95%, widened to every time whose likelihood ratio to the top passes a 5% test. On a circle the
    /// bounds are not wrapped.
    [[nodiscard]] Range interval() const;

    /// The top of a second, separate mode, if it holds a fifth of the probability.
    [[nodiscard]] std::optional<double> rivalTime() const;

    [[nodiscard]] std::vector<double> probabilities(const Phases& phases) const;

    [[nodiscard]] const FineCurve& curve() const { return curve_; }
    [[nodiscard]] Vector density() const { return masses_.cwiseQuotient(curve_.widths); }

private:
    [[nodiscard]] double quantileAt(double probability) const;

    FineCurve curve_;
    double sharpness_;
    Vector masses_;
};

} // namespace chronoscope::annotation
