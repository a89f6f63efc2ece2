#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

namespace chronoscope {

struct Polish {
    Matrix residuals;
    Vector columnEffects; ///< Centred on their median, so removing them keeps the table's level.
};

/// Tukey's median polish: subtracts column medians, then row medians, until the sum of absolute residuals changes by
/// less than 1e-5 of itself. Missing values stay missing.
[[nodiscard]] Polish medianPolish(Matrix values, Progress progress = {});

} // namespace chronoscope
