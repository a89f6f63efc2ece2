#pragma once

#include "core/segmentation/model_checker.h"

namespace chronoscope::segmentation {

/// A path from `start` that shows why the formula is true or false there. Where the claim is about every path, as in
/// a true AG (a -> AX b), it is one on which the claim is put to the test.
[[nodiscard]] Indices explainingPath(const Formula& formula, const Truths& truths,
                                     const std::vector<Indices>& successors, Index start);

} // namespace chronoscope::segmentation
