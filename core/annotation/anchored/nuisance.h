#pragma once

#include "core/annotation/gene_curves.h"

/// Genes do not err independently. These are the main directions (genes x directions) in which they err together.
namespace chronoscope::annotation {

/// From the reference's leave-one-sample-out residuals, less any part that a shift in time explains. The grid must
/// hold the reference's times.
[[nodiscard]] FloatMatrix sampleNuisance(const Matrix& centredValues, const ReplicateSummary& course, const GpFit& fit,
                                         const GeneCurves& curves);

/// From what the means at each time have beyond a local straight line.
[[nodiscard]] FloatMatrix platformNuisance(const ReplicateSummary& course, const GeneCurves& curves);

} // namespace chronoscope::annotation
