#pragma once

#include "core/data/matrix.h"

#include <cstdint>

namespace chronoscope::simulation {

struct PlantedOptions {
    std::uint64_t seed = 1;
    Index genes = 1000;
    Index points = 24;
    Index shortest = 3, longest = 7; ///< Points in a segment.
    Index groups = 3;
    double flatShare = 0.3;
    double loyalShare = 0; ///< Of the genes, those that keep their group from one segment to the next.
    double smoothness = 0; ///< The correlation of a prototype's neighbouring points.
    double noise = 0.7;
};

struct PlantedSegments {
    Matrix values; ///< Genes x points.
    Indices cuts;  ///< The number of points before each.
};

/// In each segment every gene draws a group anew. The groups' prototypes are Gaussian, centred across the groups, and
/// have a root mean square of 1.
[[nodiscard]] PlantedSegments plantSegments(const PlantedOptions& options);

} // namespace chronoscope::simulation
