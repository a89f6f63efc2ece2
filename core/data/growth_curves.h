#pragma once

#include "core/data/matrix.h"
#include "core/data/time_unit.h"

#include <string>

namespace chronoscope {

/// Optical densities of replicate cultures.
struct GrowthCurves {
    std::vector<double> times; ///< Ascending.
    TimeUnit unit = TimeUnit::Unstated;
    std::vector<std::string> cultures;
    Matrix densities; ///< Cultures x times; a reading that was not taken is missing.
};

} // namespace chronoscope
