#pragma once

#include "core/analyses/compare/study.h"

/// The network of conditions. All of this needs a study that has one.
namespace chronoscope::compare {

/// "network": each pair of conditions by every measure.
[[nodiscard]] ResultTable linksTable(const Study& study);

/// The pairs of parts that are linked under the default measure and the stated threshold, the strongest first.
[[nodiscard]] std::vector<std::pair<Index, Index>> defaultLinks(const Study& study);

/// The graph and the heat map.
[[nodiscard]] std::vector<View> networkViews(const std::shared_ptr<const Study>& study);

} // namespace chronoscope::compare
