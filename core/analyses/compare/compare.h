#pragma once

#include "core/analyses/compare/options.h"

namespace chronoscope::compare {

struct CompareAnalysis {
    using Options = compare::Options;

    static About about();
    static std::vector<Field<Options>> fields() { return comparisonFields(); }
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

struct ClusterAnalysis {
    using Options = ClusterOptions;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::compare
