#pragma once

#include "core/analyses/condition_courses.h"
#include "core/analyses/enrich/terms.h"
#include "core/comparison/comparison.h"

namespace chronoscope::compare {

struct ClusterOptions : CourseOptions, enrich::TermOptions {
    QString batch, subject; ///< Columns of the sheet. Empty is automatic.
    int sweeps = 300;

    [[nodiscard]] comparison::SamplerOptions sampler() const;
};

struct Options : ClusterOptions {
    comparison::Test test = comparison::Test::Guided;
    double largestQ = 0.05;
    int permutations = 10;
    double linkThreshold = 0.1;
};

[[nodiscard]] std::vector<Field<ClusterOptions>> clusteringFields();
[[nodiscard]] std::vector<Field<Options>> comparisonFields();

} // namespace chronoscope::compare
