#pragma once

#include "core/data/matrix.h"

/// The anchored method's innermost loops, on the widest vector instructions that the processor has.
namespace chronoscope::annotation {

/// The Student t's degrees of freedom, ν: heavy enough tails that one wild gene moves nothing.
inline constexpr float tailDegrees = 5;

/// One value a gene in each. The gene's residual is y = present · (observed − expected), and its squared scale
/// V = gain · present · variance + floor.
struct StudentTerms {
    std::span<const float> observed;
    const float* expected;
    const float* present;
    const float* variance;
    float gain;
    const float* floor;
};

/// Σ −(ν + 1)/2 · ln(1 + y² / (ν V)) − ½ ln V
[[nodiscard]] double studentLogLikelihood(const StudentTerms& terms);

/// Replaces each x by ln(1 + eˣ).
void softplusInPlace(std::span<float> values);

} // namespace chronoscope::annotation
