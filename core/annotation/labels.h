#pragma once

#include "core/annotation/annotation.h"

/// Whether what was recorded about a sample can be believed.
namespace chronoscope::annotation {

/// For each sample: its recorded time lies outside its interval, and is not just on another laboratory's clock. That
/// clock is the robust straight line through the batch's recorded and estimated times.
[[nodiscard]] std::vector<bool> timesInDoubt(const Annotation& annotation, const std::vector<double>& recorded);

/// The recorded phase lies wholly outside the sample's interval.
[[nodiscard]] bool phaseInDoubt(const Annotation& annotation, Index sample, const Phase& recorded);

} // namespace chronoscope::annotation
