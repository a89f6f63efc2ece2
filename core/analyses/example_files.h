#pragma once

#include "core/analyses/analysis.h"
#include "core/simulation/culture.h"

namespace chronoscope {

/// A simulated culture as the files that a user would bring, for the given roles.
[[nodiscard]] Example exampleFiles(const simulation::Culture& culture, const std::vector<Role>& roles);

} // namespace chronoscope
