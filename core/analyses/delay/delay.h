#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/annotate/options.h"

namespace chronoscope::delay {

struct Options : annotate::Options {
    QString by;
    QString control;
};

struct DelayAnalysis {
    using Options = delay::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::delay
