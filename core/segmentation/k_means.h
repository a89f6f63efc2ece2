#pragma once

#include "core/numeric/random.h"
#include "core/segmentation/tiled_genes.h"

namespace chronoscope::segmentation {

/// A window's values, genes x points.
using WindowValues = Eigen::Ref<const FloatMatrix>;

enum class Geometry {
    Flat,
    Spherical, ///< Genes and centres have length 1.
};

struct KMeans {
    Matrix centres; ///< Points x clusters.
    Vector members;
    double explained = 0; ///< The fall in the sum of squares; on the sphere, the sum of the cosines.
};

/// k-means++, then up to ten of Lloyd's steps. `tiled` holds the same values.
[[nodiscard]] KMeans kMeans(const WindowValues& values, const TiledGenes& tiled, Index clusters, Geometry geometry,
                            Random& random);

/// Each gene's best cluster, or −1 for the background.
[[nodiscard]] Indices bestClusters(const WindowValues& values, const ClusterScores& scores);

} // namespace chronoscope::segmentation
