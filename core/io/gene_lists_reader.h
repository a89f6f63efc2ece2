#pragma once

#include "core/data/gene_annotations.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads a table with a column "gene" and perhaps one that names each gene's list, or else names between any
/// separators, as they are pasted. A list named "background" is the background. Throws InputError.
[[nodiscard]] GeneLists readGeneLists(const TextFile& file);

} // namespace chronoscope::io
