#pragma once

#include "core/analyses/compare/study.h"

namespace chronoscope::compare {

/// "comparison" or "clusters" first.
[[nodiscard]] std::vector<ResultTable> tablesOf(const Study& study, Progress progress);

/// Some of a part's genes, for the side of a figure.
[[nodiscard]] ResultTable membersTable(const Study& study, const Part& part, const Indices& genes);

} // namespace chronoscope::compare
