#pragma once

#include "core/data/matrix.h"

namespace chronoscope {

/// Places on a grid whose cells each hold one node and the room around it.
struct GraphLayout {
    Index columns = 0, rows = 0;
    Eigen::Matrix2Xd centres; ///< From (0, 0) to (columns − 1, rows − 1), y upwards.
};

/// Keeps nodes apart, neighbours close and edges clear of nodes and of each other, so that a cycle becomes a ring. It
/// then runs clockwise, and the `first` nodes lean to the left. The same graph always gets the same layout.
[[nodiscard]] GraphLayout layOutGraph(Index nodes, const std::vector<std::pair<Index, Index>>& edges,
                                      const Indices& first = {});

} // namespace chronoscope
