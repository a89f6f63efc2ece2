#pragma once

#include "core/annotation/annotation.h"

#include <cstdint>

namespace chronoscope::annotation {

enum class Trial {
    AlternateTimes, ///< Every second time is held out.
    OtherTimes,     ///< The times that stayed in are, but for the ends.
    Replicate,      ///< Each replicate in turn.
    NoNoise,        ///< Samples drawn from the fitted curves.
    Noise20,        ///< Likewise, with a fifth of the genes ignoring time.
    Noise30,
};

struct TrialSample {
    Trial trial = Trial::AlternateTimes;
    std::string name;
    double trueTime = missing;
    Placement placement;
    double error = missing; ///< Estimated less true, the short way round a cycle.

    [[nodiscard]] bool isReal() const { return trial <= Trial::Replicate; }
};

/// The genes' fits under one range of length scales.
struct GeneCheck {
    GeneCurves curves;
    Vector leaveOneTimeOut; ///< The mean, over times, of the log density of a time's values given all other times.
};

struct Validation {
    Annotation whole; ///< The reference against itself; its genes are the modelled ones.
    std::vector<TrialSample> samples;
    GeneCheck bounded, unbounded;

    /// Of the first held-out trial: the second gene filter needs samples that the fit has not seen.
    FlatComparison heldOutFlat;
    Indices heldOutRows;
};

/// A trial that the reference is too small for is left out. Throws Refusal as annotate() does.
[[nodiscard]] Validation validate(const Dataset& reference, const Options& options, const Operons* operons,
                                  const GeneNames* names, std::uint64_t seed, Progress progress = {});

/// From the fit to all times, in closed form. `atTimes` predicts at the course's own times.
[[nodiscard]] Vector leaveOneTimeOut(const ReplicateSummary& course, const GpFit& atTimes);

} // namespace chronoscope::annotation
