#pragma once

#include "core/data/dataset.h"
#include "core/data/term_annotations.h"

namespace chronoscope::simulation {

/// Two experiments on an invented microbe, with its own small ontology. The control goes twice through growth,
/// replication and division, in segments of four points. The other culture meets a stress after replication, repairs
/// itself, and rests.
struct ProcessStudy {
    ExpressionTable table; ///< Logarithms. Columns are named as "control_30min".
    Ontology ontology;
    TermAnnotations annotations;

    struct Phase {
        std::string name;
        Indices raised; ///< Genes.
    };
    std::vector<Phase> phases;
};

[[nodiscard]] ProcessStudy simulateProcesses(std::uint64_t seed = 1);

} // namespace chronoscope::simulation
