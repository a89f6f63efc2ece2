#pragma once

#include <exception>

namespace chronoscope::rhythm {

/// Thrown for a design that a detector cannot take. core/analyses puts it into words.
struct Refusal : std::exception {
    enum class Cause {
        TooFewTimes,    ///< `limit` are needed.
        TooFewSamples,  ///< `limit` are needed.
        CourseTooShort, ///< It can show periods up to `limit`.
        StepTooLong,    ///< It can show periods from `limit`.
        UnevenTimes,
        OffGrid,
        FixedPeriod,
        TooManyTimes, ///< `limit` are allowed.
        SearchTooLarge,
        NoReplicates,
    };

    explicit Refusal(Cause why, double bound = 0) : cause(why), limit(bound) {}

    Cause cause;
    double limit;
};

} // namespace chronoscope::rhythm
