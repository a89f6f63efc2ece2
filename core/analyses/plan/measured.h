#pragma once

#include "core/analyses/analysis.h"
#include "core/sampling/course.h"

namespace chronoscope::plan {

/// The samples as the planner takes them: replicates averaged, gaps bridged, and conditions as further rows.
struct Measured {
    /// Throws Problem if there are fewer than `least` times.
    Measured(const Inputs& inputs, Index least);

    sampling::Course course;
    TimeUnit unit = TimeUnit::Unstated;
    Indices order; ///< The course's columns as the table first has them.
    Index genesRead = 0, genesUsed = 0;
    QStringList warnings;
};

/// Times, or stretches such as "2-5", between commas. One with no unit is in `unit`. Throws Problem for the setting.
[[nodiscard]] std::vector<Range> stretchesIn(const QString& text, TimeUnit unit, const QString& key);
[[nodiscard]] std::vector<double> timesIn(const QString& text, TimeUnit unit, const QString& key);
[[nodiscard]] bool liesIn(double time, const std::vector<Range>& stretches);

/// The stated candidates or else eighths of each gap, less those measured or to avoid. Throws Problem if none is left.
[[nodiscard]] std::vector<double> freeCandidates(const QString& candidates, const QString& avoid,
                                                 const std::vector<double>& measured, TimeUnit unit);

[[nodiscard]] FieldInfo candidatesField();
[[nodiscard]] FieldInfo avoidField();

/// "2, 4.5 and 7 h".
[[nodiscard]] QString listOfTimes(const std::vector<double>& times, TimeUnit unit);

/// "plan": rank, time, and beside it what even spacing would take.
[[nodiscard]] ResultTable planTable(const std::vector<double>& times, const std::vector<double>& even, TimeUnit unit);

/// These columns of a simulated course whose genes move only early on.
[[nodiscard]] Example burstExample(const Indices& columns);

} // namespace chronoscope::plan
