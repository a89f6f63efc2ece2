#pragma once

#include "core/data/matrix.h"
#include "core/io/delimited.h"
#include "core/io/read_options.h"

namespace chronoscope::io {

/// Where the parts of an expression table lie in a delimited file. Rows are those of Delimited.
struct TableLayout {
    qsizetype headerRow = 0;
    qsizetype endRow = 0;              ///< One past the last gene; footers follow.
    std::vector<std::string> headings; ///< One for each cell of a gene's row.
    Index geneColumn = 0;
    Indices sampleColumns;
    Indices annotationColumns;
    std::map<ColumnUse, Index> details; ///< The columns of symbols, products and lengths.
    DecimalMark decimalMark = DecimalMark::Point;
    Indices flagColumns; ///< A row with "+" in any of these is no gene.
    bool zeroIsMissing = false;
    bool transposed = false;  ///< Then its "genes" are the samples, and its "samples" the genes.
    bool namedByFile = false; ///< Its one sample is.
    QString note;

    [[nodiscard]] ColumnUse useOf(Index column) const;
};

/// Whether a row that begins so is a spreadsheet's sum of the rows above it.
[[nodiscard]] bool namesATotal(std::string_view cell);

/// Looks at a few hundred rows only. Throws Doubt if they hold no table, or one that could be read in two ways.
[[nodiscard]] TableLayout findLayout(const Delimited& text, const ReadOptions& options);

} // namespace chronoscope::io
