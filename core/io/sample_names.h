#pragma once

#include "core/io/name_doubts.h"

namespace chronoscope::io {

/// Reads time, replicate and condition from names such as "7G", "2h_rep1", "WT_30min_b" or "ZT04".
[[nodiscard]] SampleSheet sheetFromNames(const std::vector<std::string>& names, BareNumbers bareNumbers);

/// Whether a name gives a window of time, as "0-2 hour embryo" does. Its middle is taken.
[[nodiscard]] bool statesWindow(const std::string& name);

/// Without the folders, lanes, extensions and column titles that programs put round a sample's name. The names as they
/// are if they would then be confused.
[[nodiscard]] std::vector<std::string> shortenedNames(const std::vector<std::string>& names);

} // namespace chronoscope::io
