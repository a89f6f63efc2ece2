#pragma once

#include "core/data/dataset.h"
#include "core/io/text_file.h"

namespace chronoscope::io {

/// A sample sheet as its file has it, not yet joined to a table.
struct NamedSheet {
    std::vector<std::string> samples;
    SampleSheet sheet;
    bool hasTimes = false; ///< Whether there is a time column, however empty.
};

/// Throws InputError.
[[nodiscard]] NamedSheet readSampleSheet(const TextFile& file);

/// For each of `samples`, its row in the sheet: the one of the same name; failing that, the only one whose name or
/// archive title differs just in letter case, punctuation, a folder or an extension.
[[nodiscard]] std::vector<std::optional<Index>> rowsInSheet(const NamedSheet& sheet,
                                                            const std::vector<std::string>& samples);

/// The sheet's records in the order of `samples`. Where the sheet has no column for something, `fromNames` gives it.
[[nodiscard]] SampleSheet joinSheet(const NamedSheet& sheet, const std::vector<std::string>& samples,
                                    SampleSheet fromNames);

} // namespace chronoscope::io
