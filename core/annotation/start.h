#pragma once

#include "core/annotation/gene_curves.h"

namespace chronoscope::annotation {

/// The time at which the reference looks most like a sample, by a measure that no platform's depth, gain or gene
/// levels affect.
struct Start {
    double time = missing;
    double correlation = missing; ///< Weighted, with the genes' levels regressed out of both sides.
    bool beatsChance = false;     ///< By four standard errors.
};

[[nodiscard]] std::vector<Start> startingTimes(const GeneCurves& curves, const Batch& batch, Progress progress = {});

} // namespace chronoscope::annotation
