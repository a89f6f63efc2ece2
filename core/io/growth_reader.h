#pragma once

#include "core/data/growth_curves.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads a "time" column and a column of optical densities for each culture, or a row for each reading with the
/// columns "time", "replicate" and "OD". Throws InputError.
[[nodiscard]] GrowthCurves readGrowthCurves(const TextFile& file);

} // namespace chronoscope::io
