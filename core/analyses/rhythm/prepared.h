#pragma once

#include "core/analyses/rhythm/rhythm.h"

namespace chronoscope::rhythms {

/// Labels count as conditions only if one of them has this many times.
inline constexpr std::size_t timesOfACourse = 3;

/// A table as the detectors get it, and the periods to look for in its unit.
struct Prepared : Courses {
    /// Throws Problem.
    Prepared(const Inputs& inputs, const Options& options);

    Range periods;
};

} // namespace chronoscope::rhythms
