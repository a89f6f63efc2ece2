#pragma once

#include "core/analyses/analysis.h"

namespace chronoscope::annotate {

inline constexpr auto referenceSuffix = "chronoref";

/// Fits the request's reference, and packs it with its fit, its settings and the files that describe it. Throws
/// Problem.
[[nodiscard]] QByteArray savedReference(const Request& request, Progress progress = {});

/// Throws InputError.
[[nodiscard]] Input readSavedReference(const QString& path, Progress progress);

} // namespace chronoscope::annotate
