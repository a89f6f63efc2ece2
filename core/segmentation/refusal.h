#pragma once

#include "core/data/matrix.h"

#include <exception>

namespace chronoscope::segmentation {

inline constexpr Index minGenes = 20;
inline constexpr Index maxPoints = 500;
inline constexpr Index maxWindowLength = 50;
inline constexpr Index maxClusters = 12;

/// Thrown for inputs that cannot give an answer. core/analyses puts it into words.
struct Refusal : std::exception {
    enum class Cause { TooFewPoints, TooManyPoints, TooFewGenes, NoTiling };

    Refusal(Cause why, Index howMany) : cause(why), count(howMany) {}

    Cause cause;
    Index count; ///< Of the time points or genes in question.
};

} // namespace chronoscope::segmentation
