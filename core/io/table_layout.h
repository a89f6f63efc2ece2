#pragma once

#include "core/data/matrix.h"
#include "core/io/delimited.h"
#include "core/io/numbers.h"

namespace chronoscope::io {

/// Where the parts of an expression table lie in a delimited file. Rows are those of Delimited.
struct TableLayout {
    qsizetype headerRow = 0;
    qsizetype endRow = 0;              ///< One past the last gene; footers follow.
    std::vector<std::string> headings; ///< One for each cell of a gene's row.
    Index geneColumn = 0;
    Indices sampleColumns;
    Indices annotationColumns;
    DecimalMark decimalMark = DecimalMark::Point;
};

/// Looks at a few hundred rows only. Throws InputError if they hold no table, or one that could be read in two ways.
[[nodiscard]] TableLayout findLayout(const Delimited& text);

} // namespace chronoscope::io
