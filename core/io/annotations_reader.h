#pragma once

#include "core/data/term_annotations.h"
#include "core/io/text_file.h"

#include <QStringList>

namespace chronoscope::io {

/// Reads GAF 1 and 2, GMT, a GO slim mapping, or a table of genes and terms, whichever the content is. What it had to
/// leave out goes into `notes`. Throws InputError.
[[nodiscard]] TermAnnotations readAnnotations(const TextFile& file, QStringList& notes, Progress progress = {});

} // namespace chronoscope::io
