#pragma once

#include "core/data/dataset.h"
#include "core/io/read_options.h"

namespace chronoscope::io {

/// Adds `joint` and a number to the second and later uses of a name. Returns the first such name, or nothing.
std::string numberRepeats(std::vector<std::string>& names, const std::string& joint);

/// The rows that were merged, as they were.
struct MergedRows {
    Indices positions; ///< Among the rows that have a name.
    std::vector<std::string> genes;
    Matrix values;

    [[nodiscard]] bool belongsTo(const ExpressionTable& merged) const;

    /// The table as it was before the merge.
    [[nodiscard]] ExpressionTable restored(const ExpressionTable& merged) const;
};

/// Leaves one row of each name, where its first one was, and none without a name. Works in place, since the table may
/// fill the memory.
MergedRows mergeRepeats(ExpressionTable& table, Repeats rule);

} // namespace chronoscope::io
