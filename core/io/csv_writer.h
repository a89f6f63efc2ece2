#pragma once

#include "core/data/result_table.h"
#include "core/io/numbers.h"

#include <QByteArray>

namespace chronoscope::io {

/// UTF-8 with decimal points, whatever the locale. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe, which our own readers take off again.
[[nodiscard]] QByteArray toCsv(const ResultTable& table, char separator = ',', DecimalMark mark = DecimalMark::Point);

} // namespace chronoscope::io
