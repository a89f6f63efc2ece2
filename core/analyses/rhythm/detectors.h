#pragma once

#include "core/analyses/analysis.h"
#include "core/rhythm/refusal.h"
#include "core/rhythm/rhythm.h"
#include "core/rhythm/timeline.h"

/// The detectors in words.
namespace chronoscope::rhythms {

[[nodiscard]] std::vector<std::pair<rhythm::Method, Choice>> detectorChoices();
[[nodiscard]] Choice choiceOf(rhythm::Method method);

/// Why the method cannot take the design, as a sentence.
[[nodiscard]] QString reasonFor(const rhythm::Refusal& refusal, rhythm::Method method, const rhythm::Timeline& timeline,
                                Range periods, TimeUnit unit);

/// A sentence that names the detectors that can take the design, or nothing if none can.
[[nodiscard]] QString alternativesFor(const rhythm::Timeline& timeline, Range periods);

/// "20 to 28 h", or "24 h" if the period is fixed.
[[nodiscard]] QString periodsText(Range periods, TimeUnit unit);

} // namespace chronoscope::rhythms
