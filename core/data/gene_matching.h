#pragma once

#include "core/data/matrix.h"

#include <optional>
#include <string>

namespace chronoscope {

/// For each of `wanted`, its position in `offered`. An exact name wins. Failing that, names match if they differ only
/// in letter case, a prefix such as "gene-", or the version of an Ensembl or RefSeq accession, and no other name does
/// too.
[[nodiscard]] std::vector<std::optional<Index>> matchGenes(const std::vector<std::string>& wanted,
                                                           const std::vector<std::string>& offered);

} // namespace chronoscope
