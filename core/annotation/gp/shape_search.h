#pragma once

#include "core/annotation/gp/kernel.h"
#include "core/annotation/gp/replicate_summary.h"
#include "core/data/range.h"
#include "core/numeric/progress.h"

namespace chronoscope::annotation {

/// A gene's hyperparameters, but for the signal variance, which follows from them in closed form.
struct GpShape {
    double lengthScale = missing;
    double noiseRatio = missing;
};

struct GpOptions {
    Kernel kernel;
    Range lengthScale;           ///< In the course's time unit.
    Range noiseRatio{1e-4, 100}; ///< Noise variance over signal variance.
    double firstLogStep = 0.2;   ///< Between the length scales of the first search.
    int halvings = 3;            ///< Of that step; three leave 2.5%.
    std::vector<GpShape> known;  ///< Empty, or one for each gene. Those that are not missing need no search.
};

/// Maximises the marginal likelihood (Rasmussen & Williams 2006, eq. 2.30) of the listed genes; the others' shapes
/// are missing. Length scales lie on one lattice, so that genes share factorisations. Every local maximum that could be
/// the global one is refined. Listed genes must have a value other than zero.
[[nodiscard]] std::vector<GpShape> searchShapes(const ReplicateSummary& course, const Indices& genes,
                                                const GpOptions& options, Progress progress);

} // namespace chronoscope::annotation
