#pragma once

#include <cstddef>

namespace chronoscope::comparison {

/// Rows of a Seating are padded with zeros to a multiple of this.
inline constexpr std::ptrdiff_t seatLanes = 16;

/// The clusters that a gene may join, in units in which each axis has a noise variance of 1.
struct Seating {
    std::ptrdiff_t clusters = 0, axes = 0, stride = 0;
    const float* priorPrecisions = nullptr; ///< Of a cluster's mean, for each axis.
    const float* sizes = nullptr;           ///< The concentration for a new cluster; 0 for an unused place.
    const float* precisions = nullptr;      ///< Σ 1/w over each cluster's genes.
    const float* sums = nullptr;            ///< Σ z/w, a row of `stride` for each axis.
};

/// Writes each cluster's size times its predictive density at `point`, up to a common factor, and returns their sum.
/// The gene has the variance `scale`, and is first taken out of the cluster `own`, unless that is negative.
float seatWeights(const Seating& seating, const float* point, float scale, std::ptrdiff_t own, float* weights);

} // namespace chronoscope::comparison
