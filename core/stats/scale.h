#pragma once

#include "core/data/dataset.h"

namespace chronoscope {

inline constexpr double million = 1e6;

/// Judges from the values alone whether a table holds counts, linear amounts or logarithms.
[[nodiscard]] Scale detectScale(const Matrix& values);

/// Puts a table on the scale that thresholds and the pseudocount are meant for.
class Normaliser {
public:
    /// Counts become counts per million or, given the genes' lengths, TPM.
    /// Linear values stay as they are, unless they are too small to be TPM or
    /// intensities (ratios, fractions): then one factor brings the mean column to a million. Logarithms stay.
    Normaliser(const Matrix& values, Scale scale, std::span<const double> lengths = {});
    explicit Normaliser(const Dataset& data) : Normaliser(data.table.values, data.scale, data.table.lengths) {}

    /// The given rows, normalised. Negative linear values (intensities under the background) become 0.
    [[nodiscard]] Matrix amounts(const Indices& rows) const;

    /// log(amount + 0.1) to the given base. A table of logarithms is returned as it is, whatever its base.
    [[nodiscard]] Matrix logarithms(const Indices& rows, double base = 2) const;

private:
    const Matrix& values_;
    Scale scale_;
    Vector rowFactors_, columnFactors_;
};

} // namespace chronoscope
