#pragma once

#include "core/analyses/enrich/terms.h"

namespace chronoscope::enrich {

struct EnrichAnalysis {
    using Options = TermOptions;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::enrich
