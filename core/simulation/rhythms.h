#pragma once

#include "core/data/dataset.h"

#include <cstdint>

/// Circadian courses with known truth. Times are in hours, and every sample is an individual of its own.
namespace chronoscope::simulation {

enum class Clock {
    Entrained,   ///< "LD": cosines with periods from 22 to 28 h.
    FreeRunning, ///< "LL": every individual has a period of its own, of 25 ± 3 h.
    Mammalian,   ///< "ODE": the variables of Leloup and Goldbeter's model.
};

/// The defaults are those of the paper on resampling.
struct RhythmRecipe {
    Clock clock = Clock::Entrained;
    Index rhythmicGenes = 8400;
    Index flatGenes = 8400;
    double amplitude = 4; ///< In standard deviations of the noise, which is Gaussian.
    double step = 4;
    Index timePoints = 12;
    Index replicates = 3;
    std::uint64_t seed = 1;
};

struct RhythmicCourse {
    ExpressionTable table;     ///< The rhythmic genes come first; so does the whole first replicate.
    std::vector<double> times; ///< Of each sample.
};

[[nodiscard]] RhythmicCourse simulateRhythms(const RhythmRecipe& recipe);

/// Log₂ values of a wild type and a mutant, with genes of all three clocks, some of which the mutant changes.
struct ClockMutant {
    ExpressionTable table;
    std::vector<std::string> truth; ///< What was planted in each gene, in words.
};

[[nodiscard]] ClockMutant simulateClockMutant();

} // namespace chronoscope::simulation
