#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope::differential {

struct Options {
    QString by;
    QString order; ///< Levels between commas.
    QString batch;
    double falseDiscoveryRate = 0.05;
};

struct DifferentialAnalysis {
    using Options = differential::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::differential
