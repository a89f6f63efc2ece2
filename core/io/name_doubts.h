#pragma once

#include "core/data/dataset.h"

namespace chronoscope::io {

/// What column names leave open about time.
enum class NameDoubt {
    BareNumbers,     ///< T1, X12, 7G: times in some unit, or labels.
    TrailingNumbers, ///< "cdc15 10", R1 to R7: times, or replicates.
    MinutesOrMonths, ///< 3m
    ClockTimes,      ///< 08:00: elapsed, or the time of day.
    WellsOrDays,     ///< D1, E1
    Birth,           ///< E16.5 beside P7
};

[[nodiscard]] std::optional<NameDoubt> doubtAbout(const std::vector<std::string>& names);

/// The user's answer to such a doubt.
struct Naming {
    enum class Numbers { Unasked, Labels, Times, TimesOfDay };
    Numbers numbers = Numbers::Unasked;
    TimeUnit unit = TimeUnit::Unstated;
    std::optional<double> birthDay; ///< In days from conception.
};

/// Whether a number with no unit in a name, as in "7G" or "T2", is a time. In a table that need not have times it is
/// as likely to be a well or a specimen.
enum class BareNumbers { AreTimes, AreLabels };

/// sheetFromNames() in the light of the answer. `unasked` holds until there is one.
[[nodiscard]] SampleSheet sheetAsAnswered(const std::vector<std::string>& names, const Naming& naming,
                                          BareNumbers unasked);

/// Takes the numbers that end all the names for times, if the user says so or they look planned: alpha0, alpha7,
/// alpha14 do, but neither sample1, sample2, sample3 nor mouse12, mouse47, mouse95.
[[nodiscard]] std::optional<SampleSheet> sheetFromEndings(const std::vector<std::string>& names, const Naming& naming);

} // namespace chronoscope::io
