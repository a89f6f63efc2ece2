#pragma once

#include "core/numeric/progress.h"
#include "core/sampling/course.h"

namespace chronoscope::sampling {

/// Genes as splines that vary about their cluster's (Bar-Joseph et al. 2002).
struct ClusterCurves {
    Matrix centres;      ///< Control points x clusters.
    Matrix coefficients; ///< Genes x control points.
    Indices clusters;    ///< Each gene's likeliest.
    double noise = 0;    ///< The variance of one measurement.
};

/// By EM, from k-means. `basis` is times x control points.
[[nodiscard]] ClusterCurves fitClusterCurves(const Matrix& values, const Matrix& basis, Index clusters,
                                             Progress progress = {});

} // namespace chronoscope::sampling
