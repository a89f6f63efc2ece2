#pragma once

#include "core/data/dataset.h"
#include "core/stats/moderated_t.h"

namespace chronoscope {

/// One contrast, with a value for every gene of the table; a gene that was not tested has missing ones.
struct Differences {
    Vector logFoldChange;
    Vector meanLog;
    TTests tests;

    /// The genes under this false discovery rate whose log₂ fold change is at least this large either way.
    [[nodiscard]] Indices called(double falseDiscoveryRate, double leastLogFoldChange = 0) const;
};

/// limma's moderated t on the design's samples alone. Logarithms are tested as they are, and taken to be to base 2.
/// Linear values are logged, and a gene must reach 1. Counts get TMM library sizes and voom weights, and a gene must
/// have ten reads, at the median depth, in as many samples as the smaller group has.
[[nodiscard]] Differences testDifferences(const Matrix& values, Scale scale, const TwoGroups& design);

} // namespace chronoscope
