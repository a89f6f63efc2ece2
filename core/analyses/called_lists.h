#pragma once

#include "core/data/gene_annotations.h"
#include "core/stats/differential.h"

namespace chronoscope {

/// For each named contrast, the genes that are higher and those that are lower. The background is the genes that were
/// tested, since a gene with too few reads could never have been listed.
[[nodiscard]] GeneLists calledLists(const std::vector<std::pair<std::string, const Differences*>>& contrasts,
                                    const std::vector<std::string>& genes, double falseDiscoveryRate);

} // namespace chronoscope
