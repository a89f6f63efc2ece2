#pragma once

#include "core/data/result_table.h"
#include "core/io/sheet_reader.h"

namespace chronoscope::io {

/// A sheet as columns of text that readSampleSheet reads back: sample, time, replicate, condition, phase, exclude, then
/// the priors if there are any, then the user's own. A time carries its unit.
[[nodiscard]] ResultTable sheetTable(const std::vector<std::string>& samples, const SampleSheet& sheet);

} // namespace chronoscope::io
