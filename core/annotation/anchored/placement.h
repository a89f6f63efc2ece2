#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

struct BatchPlacement {
    Matrix logLikelihood;     ///< Grid points x samples.
    FloatMatrix residuals;    ///< Genes x samples, about the prediction at `times`.
    FloatMatrix ownResiduals; ///< Less the gene offsets.
    std::vector<double> times;
    Platform platform;
};

/// Alternates between estimating the batch's platform and its samples' times, from the given starts. `logPriors`
/// (grid points x samples, or empty) is added to the curves whenever a time is chosen.
[[nodiscard]] BatchPlacement placeBatch(const ReferenceModel& model, const Batch& batch, std::vector<double> times,
                                        const Matrix& logPriors = {}, Progress progress = {});

} // namespace chronoscope::annotation
