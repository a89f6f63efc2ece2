#pragma once

#include "core/data/term_annotations.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// Reads a table of genes and their terms, with or without headings, with one term a row or several in a cell: what
/// eggNOG-mapper, InterProScan, UniProt and BioMart give, or people type. Throws InputError.
[[nodiscard]] TermAnnotations readTermTable(const TextFile& file, Progress progress);

/// Whether one of its first rows heads a column of genes and a column of terms.
[[nodiscard]] bool hasTermHeadings(const TextFile& file);

} // namespace chronoscope::io
