#pragma once

#include "core/numeric/progress.h"
#include "core/rhythm/rhythm.h"
#include "core/rhythm/timeline.h"

namespace chronoscope::rhythm {

/// A difference from the control, with its 95% interval.
struct Difference {
    double estimate = missing, lower = missing, upper = missing;
    double p = missing, q = missing;
};

/// What a gene's rhythm did. Gain and loss are changes of amplitude to or from no rhythm that can be seen.
enum class RhythmChange { None, Gain, Loss, Amplitude, Phase, AmplitudeAndPhase };

/// One gene in two conditions, as two waves of one period.
struct Change {
    double p = missing, q = missing;             ///< For any difference at all.
    double rhythmP = missing, rhythmQ = missing; ///< For one of amplitude or phase.
    Rhythm control, other;
    Difference level, amplitude;
    Difference phase; ///< In time, positive if later. Missing unless the gene is rhythmic in both conditions.
    RhythmChange verdict = RhythmChange::None;
    bool levelChanged = false;
};

struct ConditionCourse {
    const Timeline& timeline;
    const Matrix& values; ///< The same genes in both conditions.
};

/// The conditions may differ in their times, their replicates and their noise. Throws Refusal.
[[nodiscard]] std::vector<Change> compareRhythms(const ConditionCourse& control, const ConditionCourse& other,
                                                 Range periods, double falseDiscoveryRate, Progress progress = {});

} // namespace chronoscope::rhythm
