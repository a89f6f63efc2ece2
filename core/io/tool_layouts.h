#pragma once

#include "core/io/table_layout.h"

/// What the tables of particular programs need beyond a general layout.
namespace chronoscope::io {

/// A file of one sample is named after it, unless its program gives all such files one name; then its folder is.
[[nodiscard]] std::string sampleNameOf(const TextFile& file);

/// HTSeq's and STAR's counts, which have no header. They are known by their summary rows.
[[nodiscard]] std::optional<TableLayout> headerlessCounts(const Delimited& text);

/// Narrows a layout whose headings are those of Salmon, kallisto, RSEM, ProkSeq, MaxQuant or Cluster to the one block
/// of columns that holds the samples.
void narrowToSamples(TableLayout& layout);

} // namespace chronoscope::io
