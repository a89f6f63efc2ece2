#pragma once

#include "core/data/dataset.h"

#include <QStringList>

namespace chronoscope::io {

struct StatedTime {
    double value = missing;
    TimeUnit unit = TimeUnit::Unstated;
};

/// A unit in any letter case, with or without a full stop.
[[nodiscard]] std::optional<TimeUnit> parseUnitWord(const QString& word);

/// A cell such as "2", "2,5", "30 min", "1:30" (hours and minutes) or "2-4 h" (its middle). An empty one is a missing
/// time; text is nothing.
[[nodiscard]] std::optional<StatedTime> parseTime(const QString& cell);

/// The unit that ends a heading such as "Time (h)" or "time_min".
[[nodiscard]] TimeUnit unitOfHeading(const QString& heading);

/// Patterns for HeadedTable that find a column of times, the surest first.
[[nodiscard]] QStringList timeHeadings();

/// Hours if any time is in hours, otherwise the smallest unit stated.
[[nodiscard]] TimeUnit commonUnit(std::span<const StatedTime> times);

} // namespace chronoscope::io
