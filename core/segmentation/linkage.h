#pragma once

#include "core/data/matrix.h"

namespace chronoscope::segmentation {

/// Complete linkage on the Jaccard index of ascending sets: every two members of a group are at least this similar.
/// Gives each set's group, numbered in order of first appearance. Empty sets stay alone.
[[nodiscard]] Indices groupSimilar(const std::vector<Indices>& sets, double leastSimilarity);

/// What is in more than half of the sets, ascending.
[[nodiscard]] Indices inMost(const std::vector<Indices>& sets);

} // namespace chronoscope::segmentation
