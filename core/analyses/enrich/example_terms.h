#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope::enrich {

/// The simulated study of processes as the files that a user would bring: samples, gene lists, annotations, ontology.
[[nodiscard]] Example processFiles(const std::vector<Role>& roles);

} // namespace chronoscope::enrich
