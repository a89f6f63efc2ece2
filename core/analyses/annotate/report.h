#pragma once

#include "core/analyses/annotate/study.h"

/// An annotation in words.
namespace chronoscope::annotate {

[[nodiscard]] QString summaryOf(const Study& study);
[[nodiscard]] QStringList warningsOf(const Study& study);
[[nodiscard]] QString methodsOf(const Study& study);
[[nodiscard]] std::vector<std::pair<QString, Index>> geneCountsOf(const annotation::GeneChoice& choice);

} // namespace chronoscope::annotate
