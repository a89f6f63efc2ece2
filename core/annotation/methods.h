#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/start.h"

/// The parts of annotate() that differ between the methods. Each takes the modelled genes' logarithms and an
/// Annotation whose `choice`, `referenceTimes` and `gp` are set, and fills in the rest but for intervals and flags.
namespace chronoscope::annotation {

void placeAnchored(Matrix reference, Matrix samples, const SampleSheet& sheet, const Options& options,
                   Annotation& result, Progress progress);

/// The published method and its nearest-neighbour baseline, which share their normalisation.
void placePolished(Matrix reference, Matrix samples, const SampleSheet& sheet, const Options& options,
                   Annotation& result, Progress progress);

/// What an anchored annotation has learnt of its reference, so that the next need not.
[[nodiscard]] SavedFit savedFitOf(const Annotation& own, const Dataset& reference);

/// Records the genes that could not be fitted. Throws Refusal if too few could.
void noteUnfittedGenes(Annotation& result);

/// Starts a placement for each sample, and returns those that resemble the reference at all.
Indices notePlacements(const std::vector<Start>& starts, const SampleSheet& sheet, Annotation& result);

} // namespace chronoscope::annotation
