#pragma once

#include "core/annotation/annotation.h"

namespace chronoscope::annotation {

/// How far a sample's time could be off because the reference's curves are uncertain. It takes the genes' errors to
/// run together, as they do across a gap, so it serves to compare designs and is no interval.
struct Sharpening {
    std::vector<double> times;
    Vector now;   ///< At each of `times`.
    Matrix after; ///< Times x candidates: with the usual number of replicates added at that candidate.
};

/// `fitted` is the reference, placed against itself.
[[nodiscard]] Sharpening sharpeningBy(const Annotation& fitted, const std::vector<double>& candidates,
                                      Progress progress = {});

} // namespace chronoscope::annotation
