#pragma once

#include "core/annotation/anchored/reference_model.h"

namespace chronoscope::annotation {

/// The β for which exp(β ℓ(t)) is an honest posterior. Genes are far from independent, so it is far below 1. It is
/// the value that best predicts the times of reference samples left out of the fit.
[[nodiscard]] double calibrateSharpness(const Course& course, const ReferenceModel& model, const ModelOptions& options,
                                        Progress progress = {});

} // namespace chronoscope::annotation
