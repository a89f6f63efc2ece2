#pragma once

#include "core/data/matrix.h"
#include "core/data/range.h"

namespace chronoscope::rhythm {

/// A straight line and a sum of waves of free frequency, fitted to one row by Levenberg and Marquardt's method.
class WaveModel {
public:
    struct Wave {
        double cosine, sine;
        double rate;           ///< In radians per unit of time.
        double amplitudeError; ///< A standard error, which allows for every other parameter.
    };

    /// Starts as the line alone. No value is missing, and the times are best within ±1. Rates stay within `rates`.
    WaveModel(Vector times, Vector values, Range rates);

    /// Adds a wave near the given rate, and refines the whole.
    void addWave(double rate);

    [[nodiscard]] Index waves() const { return (parameters_.size() - 2) / 3; }
    [[nodiscard]] Wave wave(Index i) const;
    [[nodiscard]] double level() const { return parameters_[0]; }
    [[nodiscard]] double slope() const { return parameters_[1]; }
    [[nodiscard]] const Vector& residuals() const { return residuals_; }
    [[nodiscard]] Index degrees() const { return values_.size() - parameters_.size(); }

private:
    /// Sets the residuals and their derivatives, and returns the sum of squares.
    double evaluate(const Vector& parameters);
    void refine();

    Vector times_, values_;
    Range rates_;
    Vector parameters_; ///< Level and slope, then each wave's cosine, sine and rate.
    Vector residuals_;
    Matrix jacobian_;
};

} // namespace chronoscope::rhythm
