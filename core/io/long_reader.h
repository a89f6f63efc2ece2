#pragma once

#include "core/data/dataset.h"
#include "core/io/delimited.h"

namespace chronoscope::io {

/// Reads a table with a row for each value, under the headings "gene", "sample" and "value" (or "count", "TPM",
/// "expression"). Nothing if the first row is not such a header. Throws InputError.
[[nodiscard]] std::optional<ExpressionTable> readLongTable(const Delimited& text);

} // namespace chronoscope::io
