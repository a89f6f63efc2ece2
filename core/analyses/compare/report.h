#pragma once

#include "core/analyses/compare/study.h"

namespace chronoscope::compare {

[[nodiscard]] QString summaryOf(const Study& study);
[[nodiscard]] QStringList warningsOf(const Study& study);
[[nodiscard]] QString methodsOf(const Study& study, std::uint64_t seed);

/// How well the two chains agree on the clusters, and on their groups if there are any.
[[nodiscard]] QString stabilitySentence(const Part& part);

} // namespace chronoscope::compare
