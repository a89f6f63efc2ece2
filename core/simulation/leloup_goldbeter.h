#pragma once

#include "core/data/matrix.h"

namespace chronoscope::simulation {

/// One turn of the mammalian clock of Leloup and Goldbeter (2003), once it has settled.
struct ClockCycle {
    static constexpr Index variables = 16; ///< The Per, Cry and Bmal1 mRNAs, then the proteins and their complexes.

    double period = 0;     ///< In hours.
    Matrix concentrations; ///< Variables x even steps through the turn, in nM. The last step repeats the first.

    /// Scaled to run from −1 to 1.
    [[nodiscard]] double height(Index variable, double hours) const;

    Vector lowest, highest; ///< Of each variable.
};

[[nodiscard]] const ClockCycle& leloupGoldbeterCycle();

} // namespace chronoscope::simulation
