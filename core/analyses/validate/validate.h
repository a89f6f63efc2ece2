#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/annotate/options.h"

namespace chronoscope::validate {

struct ValidateAnalysis {
    using Options = annotate::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::validate
