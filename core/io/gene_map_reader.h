#pragma once

#include "core/data/gene_annotations.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads pairs of names: the first column, and the one headed as genes or else the second. A header is optional, and
/// a GEO platform will do. A row that names several genes, or none, is left out. Throws InputError.
[[nodiscard]] GeneMap readGeneMap(const TextFile& file);

} // namespace chronoscope::io
