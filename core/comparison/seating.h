#pragma once

#include <cstddef>
#include <cstdint>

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

/// Genes that follow each other in memory.
struct Guests {
    const float* points = nullptr; ///< A row of `stride` for each axis.
    std::ptrdiff_t stride = 0;
    const float* scales = nullptr;       ///< Their variances, w.
    const std::int32_t* seats = nullptr; ///< The cluster that each is first taken out of, unless it is negative.
};

/// Writes each cluster's size times its predictive density at the first guest, up to a common factor, and returns their
/// sum.
float seatWeights(const Seating& seating, const Guests& guests, float* weights);

/// The same for `seatLanes` guests, each as if the others stayed, and scaled to a sum of 1. It writes a row for each
/// cluster. With few clusters this is the way to fill the vector registers.
void seatChances(const Seating& seating, const Guests& guests, float* chances);

} // namespace chronoscope::comparison
