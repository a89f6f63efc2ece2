#include "core/io/timed_text.h"

#include "core/io/numbers.h"

#include <QRegularExpression>

namespace chronoscope::io {

std::optional<TimeUnit> parseUnitWord(const QString& word) {
    return parseTimeUnit(word.toLower().remove(u'.').toStdString());
}

std::optional<StatedTime> parseTime(const QString& cell) {
    static const QRegularExpression clock(R"(^(\d+):([0-5]\d)(?::([0-5]\d))?$)");
    static const QRegularExpression withUnit(R"(^(.*\d)\s*([A-Za-z]+\.?)$)");
    if (const auto number = parseSmallNumber(cell.toStdString())) {
        return StatedTime{*number};
    }
    if (const auto match = clock.match(cell); match.hasMatch()) {
        return StatedTime{match.captured(1).toDouble() + match.captured(2).toDouble() / 60 +
                              match.captured(3).toDouble() / 3600,
                          TimeUnit::Hour};
    }
    static const QRegularExpression window(R"(^(\d+(?:[.,]\d+)?) ?(?:[-–]|to) ?(\d+(?:[.,]\d+)?) ?([A-Za-z]*\.?)$)");
    if (const auto ends = window.match(cell); ends.hasMatch()) {
        const auto end = [&](int group) {
            return parseSmallNumber(ends.captured(group).toStdString()).value_or(missing);
        };
        const auto unit = ends.captured(3).isEmpty() ? TimeUnit::Unstated : parseUnitWord(ends.captured(3));
        return unit && end(1) < end(2) ? std::optional(StatedTime{(end(1) + end(2)) / 2, *unit}) : std::nullopt;
    }
    const auto match = withUnit.match(cell);
    const auto number = parseSmallNumber(match.captured(1).toStdString());
    const auto unit = parseUnitWord(match.captured(2));
    return number && unit ? std::optional(StatedTime{*number, *unit}) : std::nullopt;
}

TimeUnit unitOfHeading(const QString& heading) {
    static const QRegularExpression lastWord(R"(([A-Za-z]+)\W*$)");
    return parseUnitWord(lastWord.match(heading).captured(1)).value_or(TimeUnit::Unstated);
}

QStringList timeHeadings() {
    const QString unit =
        "(s|sec|seconds|min|mins|minutes|h|hr|hrs|hours?|d|days?|wk|weeks?|months?|yrs?|years?|hp[fi]|dp[fi])";
    return {"time", "(time|timepoint|age)(in)?" + unit + "?", "minutes|hours?|days?|weeks?"};
}

TimeUnit commonUnit(std::span<const StatedTime> times) {
    using enum TimeUnit;
    for (const TimeUnit unit : {Hour, Second, Minute, Day, Week, Month, Year}) {
        if (std::ranges::contains(times, unit, &StatedTime::unit)) {
            return unit;
        }
    }
    return Unstated;
}

} // namespace chronoscope::io
