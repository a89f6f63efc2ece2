#pragma once

#include "core/numeric/progress.h"
#include "core/rhythm/search.h"

namespace chronoscope::rhythm {

/// What a detector's own p-value is worth: how often Gaussian noise at the same times gets one as small.
class NoiseTable {
public:
    /// Examines `rows` rows of noise, always the same ones, each with `present` of its values and gaps elsewhere.
    NoiseTable(const Search& search, const Timeline& timeline, const Needs& needs, Index present, Index rows,
               Progress progress);

    /// Never below the original.
    [[nodiscard]] double calibrated(double originalP) const;

private:
    std::vector<double> sorted_;
    Index tail_ = 0;      ///< Below this many rows of noise, counting is too coarse and a power law takes over.
    double exponent_ = 1; ///< Of that law.
};

} // namespace chronoscope::rhythm
