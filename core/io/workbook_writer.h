#pragma once

#include "core/data/result_table.h"
#include "core/numeric/progress.h"

#include <QString>

namespace chronoscope::io {

struct Worksheet {
    QString name; ///< Made legal and unique as it is written.
    const ResultTable* table = nullptr;
};

/// An Excel file. Text is stored as text, so SEPT2 becomes no date and =1+1 no formula. A table too long for one
/// worksheet goes on in the next.
[[nodiscard]] QByteArray toWorkbook(const std::vector<Worksheet>& sheets, Progress progress = {});

} // namespace chronoscope::io
