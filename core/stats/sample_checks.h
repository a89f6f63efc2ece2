#pragma once

#include "core/data/matrix.h"

namespace chronoscope {

/// Pearson's r between the columns, with a missing value standing at its row's mean.
[[nodiscard]] Matrix sampleCorrelations(const Matrix& logValues);

struct SampleCheck {
    enum class Verdict { Fine, Outlier, Swap };
    Verdict verdict = Verdict::Fine;
    Index nearest = -1;
    double correlation = missing; ///< With the nearest.
};

/// An outlier is far from every other sample, by the standard of the rest. A suspected swap is far from its
/// replicates and close to a sample of another group. `groups` numbers the sets of replicates; negative for none.
[[nodiscard]] std::vector<SampleCheck> checkSamples(const Matrix& correlations, const Indices& groups);

} // namespace chronoscope
