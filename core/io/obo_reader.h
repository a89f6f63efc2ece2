#pragma once

#include "core/data/ontology.h"
#include "core/io/text_file.h"

#include <QStringList>

namespace chronoscope::io {

/// Reads the [Term] stanzas of an OBO file. What it had to leave out goes into `notes`. Throws InputError.
[[nodiscard]] Ontology readOntology(const TextFile& file, QStringList& notes, Progress progress = {});

/// From a namespace, a heading or a letter, such as "biological_process", "BP" or "P".
[[nodiscard]] Aspect aspectNamed(std::string_view word);

} // namespace chronoscope::io
