#pragma once

#include "core/io/expression_reader.h"

namespace chronoscope::io {

/// Reads a GEO series matrix, DataSet or family SOFT file, with what it says about its samples. Nothing if the file is
/// none of these. Throws InputError, which for a series with no values names the file that has them.
[[nodiscard]] std::optional<ExpressionReading> readGeo(const TextFile& file, const ReadOptions& options,
                                                       Progress progress);

/// What a GEO series says about its samples, whether or not it has their values. Nothing for any other file.
[[nodiscard]] std::optional<NamedSheet> readGeoSamples(const TextFile& file);

[[nodiscard]] bool isGeo(const TextFile& file);

/// For a GEO series with an empty table, a sentence that names its supplementary files. Else empty.
[[nodiscard]] QString whereValuesAre(const TextFile& file);

/// Of a GEO file that has values.
[[nodiscard]] std::optional<TextFile> firstValueTable(const TextFile& file);

/// The probes' table of a GEO platform or family file. Nothing if the file has none.
[[nodiscard]] std::optional<TextFile> platformTable(const TextFile& file);

} // namespace chronoscope::io
