#pragma once

#include "core/data/matrix.h"

#include <cstdint>

namespace chronoscope::simulation {

/// After the sets of Singh et al.: the harder, the shorter the stretch in which genes move.
enum class Bursts { Easy, Moderate, Hard, Damped };

struct BurstCourse {
    std::vector<double> times; ///< 0 to 23.
    Matrix truth, values;
};

/// Three equal groups of genes, one of them flat, with noise of 0.2.
[[nodiscard]] BurstCourse simulateBursts(Bursts kind, std::uint64_t seed, Index genes = 150);

} // namespace chronoscope::simulation
