#pragma once

#include "core/io/zip.h"

namespace chronoscope::io {

[[nodiscard]] bool isWorkbook(const ZipReader& archive);

/// A worksheet of an Excel file as tab-separated text, whose lines are its rows. With none named, the largest is
/// taken. Cells that Excel shows as dates or times are written as such. Throws InputError.
[[nodiscard]] TextFile readWorksheet(ZipReader& workbook, const QString& worksheet, Progress progress);

} // namespace chronoscope::io
