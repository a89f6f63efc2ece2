#pragma once

#include "core/data/gene_annotations.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads a table with a row for each gene: its identifiers, and its symbol or product or both. Throws InputError.
[[nodiscard]] GeneNames readGeneNames(const TextFile& file);

} // namespace chronoscope::io
