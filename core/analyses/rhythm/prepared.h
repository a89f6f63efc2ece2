#pragma once

#include "core/analyses/rhythm/rhythm.h"

namespace chronoscope::rhythms {

/// A table as the detectors get it, and the periods to look for in its unit.
struct Prepared : Courses {
    /// Throws Problem.
    Prepared(const Inputs& inputs, const Options& options);

    Range periods;
};

} // namespace chronoscope::rhythms
