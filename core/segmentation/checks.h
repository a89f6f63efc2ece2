#pragma once

#include "core/segmentation/segmentation.h"

/// The search returns cuts even for noise. These checks say what they are worth.
namespace chronoscope::segmentation {

/// Whether the order of the time points matters at all.
struct StructureCheck {
    static constexpr Index shuffles = 5;
    static constexpr double leastMargin = 0.1;

    double gain = 0;              ///< The highest total gain of the real course.
    std::map<Index, double> null; ///< For each number of segments, the highest gain with each gene's times shuffled.

    [[nodiscard]] double margin() const;
    [[nodiscard]] bool found() const { return margin() >= leastMargin; }
};

/// `found` are findTilings' for these values and options. Gains are the mixture's whatever the method, since F is as
/// low for noise as for real groups.
[[nodiscard]] StructureCheck checkStructure(const FloatMatrix& values, const Tilings& found, const Options& options,
                                            Progress progress = {});

/// The share of the halves that have a cut.
struct Support {
    double exact = 0;
    double withinOnePoint = 0;
};

/// The search repeated on random halves of the genes.
struct Halves {
    static constexpr Index count = 20;

    std::vector<Tilings> tilings;

    /// With this many segments, or else each half's own best number.
    [[nodiscard]] Support supportOf(Index cut, std::optional<Index> segments) const;
};

[[nodiscard]] Halves searchHalves(const FloatMatrix& values, const Options& options, Progress progress = {});

} // namespace chronoscope::segmentation
