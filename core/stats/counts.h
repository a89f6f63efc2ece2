#pragma once

#include "core/stats/two_groups.h"

/// Read counts, genes x samples. A missing count is skipped.
namespace chronoscope {

/// Each sample's total, corrected by the trimmed mean of M-values (Robinson & Oshlack 2010) for the share of its
/// reads that a few genes take.
[[nodiscard]] Vector effectiveLibrarySizes(const Matrix& counts);

/// log₂ counts per million, with half a read added.
[[nodiscard]] Matrix logCountsPerMillion(const Matrix& counts, const Vector& librarySizes);

/// Each value's precision, from the trend of spread against count over all genes (voom: Law et al. 2014).
[[nodiscard]] Matrix voomWeights(const Matrix& logCpm, const Vector& librarySizes, const TwoGroups& design);

} // namespace chronoscope
