#pragma once

#include "core/comparison/network.h"
#include "core/simulation/conditions.h"

namespace chronoscope::tests {

[[nodiscard]] inline comparison::Design designOf(const simulation::Conditions& set) {
    comparison::Design design;
    for (Index sample = 0; sample < set.logs.cols(); ++sample) {
        design.push_back({sample, set.times[sample], set.conditions[sample]});
    }
    return design;
}

/// Genes by their true module and their cluster.
[[nodiscard]] inline Matrix confusionOf(const simulation::Conditions& set, const comparison::Labels& clusters) {
    Matrix table = Matrix::Zero(set.modules.back() + 1, comparison::labelCount(clusters));
    for (std::size_t gene = 0; gene < clusters.size(); ++gene) {
        ++table(set.modules[gene], clusters[gene]);
    }
    return table;
}

/// The times of each condition.
using Schedule = std::vector<std::vector<double>>;

[[nodiscard]] inline comparison::Design designOf(const Schedule& schedule, Index replicates) {
    comparison::Design design;
    for (Index condition = 0; condition < std::ssize(schedule); ++condition) {
        for (const double time : schedule[condition]) {
            for (Index replicate = 0; replicate < replicates; ++replicate) {
                design.push_back({std::ssize(design), time, condition});
            }
        }
    }
    return design;
}

} // namespace chronoscope::tests
