#pragma once

#include "core/io/read_options.h"

#include <QStringList>

namespace chronoscope::io {

/// The top left corner of a table as its file has it, and what its parts are taken for.
struct TablePreview {
    QStringList worksheets; ///< If there is a choice.
    std::vector<qsizetype> lines;
    std::vector<QStringList> rows;
    std::optional<std::size_t> headerRow;
    std::vector<ColumnUse> uses; ///< Empty if no layout was found, or the table has a row for each value.
};

/// Shows what there is even if the options cannot read it. Throws InputError for an empty file.
[[nodiscard]] TablePreview previewOf(const TextFile& file, const ReadOptions& options);

} // namespace chronoscope::io
