#pragma once

#include "core/data/matrix.h"

#include <exception>

namespace chronoscope::annotation {

inline constexpr Index minReferenceTimes = 3;
inline constexpr Index maxReferenceTimes = 500;
inline constexpr Index minGenes = 8;
inline constexpr Index minBatchToPolish = 4;
inline constexpr Index maxGridPoints = 2001;

/// Thrown for inputs that cannot give an answer. core/analyses puts it into words.
struct Refusal : std::exception {
    enum class Cause {
        TooFewTimes,
        TooManyTimes,
        NoSharedGenes,
        TooFewSharedGenes,
        TooFewExpressedGenes,
        TooFewChangingGenes,
        BatchTooSmall,
        StepTooFine,
        StepTooCoarse,
    };

    Refusal(Cause why, Index howMany) : cause(why), count(howMany) {}

    Cause cause;
    Index count; ///< Of the times, genes, samples or grid points in question.
};

} // namespace chronoscope::annotation
