#pragma once

#include "core/data/composition.h"
#include "core/data/result_table.h"

namespace chronoscope {

/// Every number that a page of figures shows, a row for each point, as journals ask for it.
[[nodiscard]] ResultTable sourceData(const figure::Plate& plate);

} // namespace chronoscope
