#pragma once

#include "core/data/dataset.h"
#include "core/io/delimited.h"
#include "core/io/numbers.h"

namespace chronoscope::io {

/// Whether the table has a row for each value, under the headings "gene", "sample" and "value" (or "count", "TPM",
/// "expression").
[[nodiscard]] bool isLongTable(const Delimited& text);

/// Throws InputError.
[[nodiscard]] ExpressionTable readLongTable(const Delimited& text, std::optional<DecimalMark> stated,
                                            Progress progress);

} // namespace chronoscope::io
