#pragma once

#include "core/data/dataset.h"
#include "core/io/text_file.h"

#include <QStringList>

namespace chronoscope::io {

inline constexpr Index maxGenes = 500'000;
inline constexpr Index maxSamples = 10'000;
inline constexpr Index maxValues = 250'000'000;

struct ExpressionReading {
    ExpressionTable table;
    QStringList notes; ///< What was left out or merged.
};

/// Reads genes in rows and samples in columns. Of rows with one name, the one with the highest mean is kept.
/// Throws InputError.
[[nodiscard]] ExpressionReading readExpression(const TextFile& file, Progress progress = {});

/// Puts tables side by side, matching genes by name. A gene that a table lacks is missing there. Throws InputError if
/// a sample name repeats; `names` are the tables' names for that message.
[[nodiscard]] ExpressionTable joinTables(std::vector<ExpressionTable> tables, const QStringList& names);

} // namespace chronoscope::io
