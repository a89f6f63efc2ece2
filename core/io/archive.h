#pragma once

#include "core/io/text_file.h"

namespace chronoscope::io {

/// The table in a zip file: for an Excel workbook a worksheet as tab-separated text, whose lines are its rows; for any
/// other archive its largest file. With no `worksheet` named, the largest is taken. Throws InputError.
[[nodiscard]] TextFile readArchive(const QString& path, const QString& worksheet, Progress progress);

} // namespace chronoscope::io
