#pragma once

#include "core/stats/descriptive.h"

namespace chronoscope::rhythm {

/// JTK_CYCLE's amplitude of one row under many templates: the Hodges-Lehmann estimate of √2 times the row's deviations
/// from its level, each signed as the template is.
class JtkAmplitude {
public:
    /// Takes those of the `samples` that have a value.
    JtkAmplitude(const VectorView& values, Indices samples);

    [[nodiscard]] double level() const { return level_; }

    /// The amplitude if it is above `bar`, which is not negative, and otherwise 0. Only an amplitude that passes costs
    /// more than one pass over the values. `signs` has ±1 for each sample of the row, and `side` ±1 for all.
    [[nodiscard]] double above(double bar, const VectorView& signs, double side);

private:
    /// Which smaller deviations leave the mean with this one above the bar.
    struct Reach {
        Index firstToAdd = 0;     ///< From here on, if they have its sign.
        Index fewToSubtract = 0;  ///< So many of the smallest, if they have not.
        Index positiveBefore = 0; ///< Under the template in hand.
    };

    void setBar(double bar);

    double level_ = missing;
    Indices samples_;   ///< In ascending order of the deviation's size, as are the rest.
    Vector deviations_; ///< Times √2.
    double bar_ = missing;
    std::vector<Reach> reaches_;
};

} // namespace chronoscope::rhythm
