#pragma once

#include "core/stats/harmonic.h"

namespace chronoscope::rhythm {

/// The chance of Student's t above `t`, or of Fisher's F above `f`. Missing if the statistic is.
[[nodiscard]] double tTail(double t, double degrees);
[[nodiscard]] double fTail(double f, double numeratorDegrees, double denominatorDegrees);

/// The p-value of a regression on a constant and `waves` pairs of cosine and sine, from the share of the sum of squares
/// that it leaves.
[[nodiscard]] double wavesTail(double unexplained, Index waves, Index residualDegrees);

/// The standard errors either side of an estimate that give a 95% interval. Degrees are rounded down.
[[nodiscard]] double intervalFactor(double degrees);

/// Half the width of the amplitude's 95% interval, over the amplitude.
[[nodiscard]] inline double relativeAmplitudeError(const HarmonicFit& fit) {
    return intervalFactor(static_cast<double>(fit.count - 3)) * fit.amplitudeError() / fit.amplitude();
}

} // namespace chronoscope::rhythm
