#pragma once

#include "core/data/matrix.h"

#include <optional>
#include <string>

namespace chronoscope {

/// For each of `wanted`, its position in `offered`. An exact name wins. Failing that, names match if they differ only
/// in letter case, a prefix such as "gene-", or the version of an Ensembl or RefSeq accession, and no other name does
/// too. Last, a symbol matches the date that Excel makes of it: SEPT2 and 2-Sep.
[[nodiscard]] std::vector<std::optional<Index>> matchGenes(const std::vector<std::string>& wanted,
                                                           const std::vector<std::string>& offered);

/// "2-Sep", "Sep-02", "02. Sep", "2024-09-02" or "9/2/2024".
[[nodiscard]] bool looksLikeADate(const std::string& name);

} // namespace chronoscope
