#pragma once

#include "core/analyses/analysis.h"
#include "core/analyses/segment/options.h"

namespace chronoscope::segment {

struct SegmentAnalysis {
    using Options = segment::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::segment
