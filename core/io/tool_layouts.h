#pragma once

#include "core/io/table_layout.h"

/// What the tables of particular programs need beyond a general layout.
namespace chronoscope::io {

/// HTSeq's and STAR's counts, which have no header. They are known by their summary rows.
[[nodiscard]] std::optional<TableLayout> headerlessCounts(const Delimited& text);

/// Narrows a layout whose headings are those of Salmon, kallisto, RSEM, ProkSeq, MaxQuant or Cluster to the one block
/// of columns that holds the samples.
void narrowToSamples(const Delimited& text, TableLayout& layout);

} // namespace chronoscope::io
