#pragma once

#include "core/data/range.h"
#include "core/rhythm/timeline.h"

namespace chronoscope::rhythm {

/// Rows x frequencies: the sums of squares and products of the cosine, the sine and each row's values.
struct WaveSums {
    Eigen::ArrayXXd cc, cs, ss, yc, ys;
    Eigen::ArrayXd count; ///< Of each row's values.

    /// The sum of squares that the best wave of each frequency accounts for.
    [[nodiscard]] Matrix explained() const;

    /// The sums for one wave through two sets of samples, each about its own level.
    [[nodiscard]] WaveSums operator+(const WaveSums& other) const;
};

/// Fits a wave of each of many periods to many rows at once. Rows with gaps cost no more than others.
class PeriodScan {
public:
    enum class Level {
        Fitted, ///< With the wave, as the cosinor does.
        Mean,   ///< Taken away first, as Lomb and Scargle do.
    };

    /// Tries `count` evenly spaced frequencies, from the longest period to the shortest. Throws Refusal.
    PeriodScan(Timeline timeline, Range periods, double count);

    /// Enough frequencies for `bestPeriod` to interpolate between.
    [[nodiscard]] static double fineCount(Range periods, double span);

    [[nodiscard]] WaveSums sums(const Matrix& rows, Level level) const;

    [[nodiscard]] Index size() const { return frequencies_.size(); }
    [[nodiscard]] double period(Index frequency) const { return 1 / frequencies_[frequency]; }

    /// Where a row of `WaveSums::explained` peaks, between the frequencies that were tried.
    [[nodiscard]] double bestPeriod(const Matrix& explained, Index row) const;

    /// How much freedom the search has at each row's times: the area that its waves, centred and scaled to length 1,
    /// sweep on the unit sphere (Hotelling 1939; Davies 1987).
    [[nodiscard]] Vector searchAreas(const Matrix& rows) const;

private:
    Timeline timeline_;
    Range periods_;
    Vector frequencies_;
    Matrix waves_;   ///< Distinct times x frequencies, four times over: cos ωt, sin ωt, cos 2ωt, sin 2ωt.
    Matrix moments_; ///< Distinct times x the terms of the area's integrand at each of its nodes.
};

/// The chance that noise of `count` values leaves no more than `unexplained` of its sum of squares, at the best period
/// of a search of the given area.
[[nodiscard]] double searchedTail(double unexplained, Index count, double area);

} // namespace chronoscope::rhythm
