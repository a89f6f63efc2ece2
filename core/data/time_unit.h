#pragma once

#include <optional>
#include <string_view>

namespace chronoscope {

enum class TimeUnit { Unstated, Second, Minute, Hour, Day, Week, Month, Year };

/// The symbol used in files: "s", "min", "h", "d", "wk", "mo", or nothing.
[[nodiscard]] std::string_view symbolOf(TimeUnit unit);

/// Reads a unit as people spell it in lower case ("h", "hrs", "minutes", "dpf").
[[nodiscard]] std::optional<TimeUnit> parseTimeUnit(std::string_view word);

/// A time in an unstated unit is taken to be in the other one already.
[[nodiscard]] double convertTime(double time, TimeUnit from, TimeUnit to);

} // namespace chronoscope
