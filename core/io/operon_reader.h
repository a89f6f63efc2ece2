#pragma once

#include "core/data/gene_annotations.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads Rockhopper's table, whose column "Genes" lists each operon's members, or one with a row for each gene and
/// the columns "gene" and "operon". Throws InputError.
[[nodiscard]] Operons readOperons(const TextFile& file);

} // namespace chronoscope::io
