#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope::inspect {

struct Options {
    QString by;
    int heatMapGenes = 500;
};

struct InspectAnalysis {
    using Options = inspect::Options;

    static About about();
    static std::vector<Field<Options>> fields();
    static Example example();
    static Result run(const Request& request, const Options& options, Progress progress);
};

} // namespace chronoscope::inspect
