#pragma once

#include "core/data/figure.h"
#include "core/data/matrix.h"
#include "core/data/result_table.h"

namespace chronoscope::annotate {

/// How the genes of the reference and of the samples were paired.
struct Matching {
    Matching(const std::vector<std::string>& reference, const std::vector<std::string>& samples);

    Indices ofReference, ofSamples; ///< Each gene's number. A pair shares one.
    Index pairs = 0;
    ResultTable unmatched;
};

[[nodiscard]] figure::Figure matchingFigure(const Matching& matching, const Selection& selection);

} // namespace chronoscope::annotate
