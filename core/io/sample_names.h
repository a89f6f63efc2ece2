#pragma once

#include "core/data/dataset.h"

namespace chronoscope::io {

/// Whether a number with no unit in a name, as in "7G" or "T2", is a time. In a table that need not have times it is
/// as likely to be a well or a specimen.
enum class BareNumbers { AreTimes, AreLabels };

/// Reads time, replicate and condition from names such as "7G", "2h_rep1", "WT_30min_b" or "ZT04".
[[nodiscard]] SampleSheet sheetFromNames(const std::vector<std::string>& names, BareNumbers bareNumbers);

} // namespace chronoscope::io
