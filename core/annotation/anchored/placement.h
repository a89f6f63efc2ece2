#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

struct BatchPlacement {
    Matrix logLikelihood; ///< Grid points x samples.
    std::vector<double> times;
    BatchFit fit; ///< At those times. It refers to the model and the batch.
};

/// Alternates between estimating the batch's platform and its samples' times, from the given starts. `logPriors`
/// (grid points x samples, or empty) is added to the curves whenever a time is chosen.
[[nodiscard]] BatchPlacement placeBatch(const ReferenceModel& model, const Batch& batch, std::vector<double> times,
                                        const Matrix& logPriors = {}, Progress progress = {});

} // namespace chronoscope::annotation
