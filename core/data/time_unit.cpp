#include "core/data/time_unit.h"

#include <algorithm>
#include <array>

namespace chronoscope {
namespace {

struct UnitDefinition {
    TimeUnit unit;
    double seconds;
    std::array<std::string_view, 9> spellings; ///< The first is the symbol.
};

constexpr std::array<UnitDefinition, 7> units{{
    {TimeUnit::Second, 1, {"s", "sec", "secs", "second", "seconds"}},
    {TimeUnit::Minute, 60, {"min", "mins", "minute", "minutes"}},
    {TimeUnit::Hour, 3600, {"h", "hr", "hrs", "hour", "hours", "hpf", "hpi", "hpt", "hpa"}},
    {TimeUnit::Day, 86400, {"d", "day", "days", "dpf", "dpi", "dpt", "dpa"}},
    {TimeUnit::Week, 604800, {"wk", "wks", "week", "weeks", "wpi"}},
    {TimeUnit::Month, 2629800, {"mo", "month", "months"}},
    {TimeUnit::Year, 31557600, {"yr", "yrs", "year", "years"}},
}};

const UnitDefinition& definitionOf(TimeUnit unit) {
    return *std::ranges::find(units, unit, &UnitDefinition::unit);
}

} // namespace

std::string_view symbolOf(TimeUnit unit) {
    return unit == TimeUnit::Unstated ? std::string_view{} : definitionOf(unit).spellings.front();
}

std::optional<TimeUnit> parseTimeUnit(std::string_view word) {
    for (const auto& definition : units) {
        if (!word.empty() && std::ranges::contains(definition.spellings, word)) {
            return definition.unit;
        }
    }
    return std::nullopt;
}

double convertTime(double time, TimeUnit from, TimeUnit to) {
    if (from == to || from == TimeUnit::Unstated || to == TimeUnit::Unstated) {
        return time;
    }
    return time * definitionOf(from).seconds / definitionOf(to).seconds;
}

} // namespace chronoscope
