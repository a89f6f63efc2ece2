#pragma once

#include "core/data/phases.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads the columns "phase", "start" and "end". Throws InputError.
[[nodiscard]] Phases readPhases(const TextFile& file);

} // namespace chronoscope::io
