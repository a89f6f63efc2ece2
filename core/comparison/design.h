#pragma once

#include "core/data/matrix.h"

#include <exception>

namespace chronoscope::comparison {

/// Why a design or a table cannot be analysed.
struct Refusal : std::exception {
    enum class Cause {
        OneTime,
        NoCommonPeriod,
        NoMatchedTimes,
        ConfoundedBatch,
        NothingLeft,
        TooFewSamples,
        TooFewGenes
    };
    explicit Refusal(Cause why) : cause(why) {}
    Cause cause;
};

struct Sample {
    Index column = 0; ///< In the table of values.
    double time = 0;
    Index condition = 0; ///< From 0, the control, with none skipped.
    Index batch = 0;
    Index subject = 0; ///< Samples of one individual share a level, as those of a batch do.
};

using Design = std::vector<Sample>;

[[nodiscard]] Indices columnsOf(const Design& design);
[[nodiscard]] Index conditionCount(const Design& design);

/// Ascending and distinct: of all samples, or of one condition.
[[nodiscard]] std::vector<double> sampledTimes(const Design& design);
[[nodiscard]] std::vector<double> sampledTimes(const Design& design, Index condition);

/// The control and one condition, which becomes 1, over the period that both cover. Where a condition has no sample
/// at an end of that period, it keeps its nearest time beyond. Throws Refusal.
[[nodiscard]] Design againstControl(const Design& design, Index condition);

/// Whether there are several subjects, each in one condition. A constant difference is then part of their levels.
[[nodiscard]] bool hasNestedSubjects(const Design& design);

} // namespace chronoscope::comparison
