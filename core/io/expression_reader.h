#pragma once

#include "core/data/dataset.h"
#include "core/data/gene_annotations.h"
#include "core/io/repeated_genes.h"
#include "core/io/sheet_reader.h"

#include <QStringList>

namespace chronoscope::io {

inline constexpr Index maxGenes = 500'000;
inline constexpr Index maxSamples = 10'000;
inline constexpr Index maxValues = 250'000'000;

struct ExpressionReading {
    ExpressionTable table;
    QStringList notes;               ///< What was left out or merged.
    std::optional<Scale> scale;      ///< If the format says.
    std::optional<NamedSheet> sheet; ///< What the file itself says about its samples.
    GeneNames names;                 ///< Likewise about its genes.
    MergedRows merged;
};

/// Reads any of the formats in docs/files.md. Throws InputError.
[[nodiscard]] ExpressionReading readExpression(const TextFile& file, const ReadOptions& options = {},
                                               Progress progress = {});

/// The same for a file that is known to be one table.
[[nodiscard]] ExpressionReading readDelimitedExpression(const TextFile& file, const ReadOptions& options,
                                                        Progress progress);

/// Throws InputError past the limits.
void checkTableSize(const TextFile& file, Index genes, Index samples);

/// Puts tables side by side, matching genes by name. A gene that a table lacks is missing there. Throws InputError if
/// a sample name repeats; `names` are the tables' names for that message.
[[nodiscard]] ExpressionTable joinTables(std::vector<ExpressionTable> tables, const QStringList& names);

} // namespace chronoscope::io
