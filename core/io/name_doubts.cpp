#include "core/io/name_doubts.h"

#include "core/io/input_error.h"
#include "core/io/sample_names.h"
#include "core/io/timed_text.h"
#include "core/stats/descriptive.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace chronoscope::io {
namespace {

/// Where the number lies that is in doubt. It is the first group.
QRegularExpression doubtfulPart(NameDoubt doubt) {
    static const std::map<NameDoubt, QRegularExpression> patterns{
        {NameDoubt::TrailingNumbers, QRegularExpression(R"((?<=[-_ ])(\d+(?:\.\d+)?)$|^R(\d+)(?![\da-z]))")},
        {NameDoubt::MinutesOrMonths, QRegularExpression(R"((?<![a-zA-Z\d.])(\d+(?:\.\d+)?)m(?![a-zA-Z\d]))")},
        {NameDoubt::ClockTimes, QRegularExpression(R"((?<![\d:])(\d+:[0-5]\d(?::[0-5]\d)?)(?![\d:]))")},
        {NameDoubt::WellsOrDays, QRegularExpression(R"((?<![a-zA-Z\d])[A-H](\d{1,2})(?![a-zA-Z\d]))")},
        {NameDoubt::Birth, QRegularExpression(R"((?<![a-zA-Z\d])[EP](\d+(?:\.\d)?)(?![a-zA-Z\d]))")}};
    return patterns.at(doubt);
}

QString numberOf(const QRegularExpressionMatch& match) {
    return match.captured(match.lastCapturedIndex());
}

/// Replicates and specimens are counted without gaps, and R1 to R7 with nothing else are too many to be replicates.
bool mayBeTimes(const std::vector<QRegularExpressionMatch>& matches) {
    std::set<double> numbers;
    for (const auto& match : matches) {
        numbers.insert(numberOf(match).toDouble());
    }
    if (matches.front().lastCapturedIndex() == 2) {
        return numbers.size() == matches.size() && numbers.size() > 4;
    }
    return numbers.size() > 1 && *numbers.rbegin() - *numbers.begin() > 1.5 * static_cast<double>(numbers.size()) + 2;
}

bool applies(NameDoubt doubt, const std::vector<std::string>& names) {
    const QRegularExpression pattern = doubtfulPart(doubt);
    std::vector<QRegularExpressionMatch> matches;
    QString initials;
    for (const std::string& name : names) {
        if (!matches.emplace_back(pattern.match(toQString(name))).hasMatch()) {
            return false;
        }
        initials += matches.back().captured().front();
    }
    switch (doubt) {
    case NameDoubt::Birth:
        return initials.contains(u'P') && initials.contains(u'E');
    case NameDoubt::WellsOrDays:
        return initials.count(u'D') + initials.count(u'E') == initials.size();
    case NameDoubt::TrailingNumbers:
        return mayBeTimes(matches);
    default:
        return true;
    }
}

} // namespace

std::optional<SampleSheet> sheetFromEndings(const std::vector<std::string>& names, const Naming& naming) {
    static const QRegularExpression ending(R"(^(.*[^\d._ -]|.*\d(?=[._ -]))[._ -]?(\d{1,4})$)");
    SampleSheet sheet{{}, naming.unit};
    int step = 0;
    for (const std::string& name : names) {
        const auto match = ending.match(toQString(name));
        if (!match.hasMatch()) {
            return std::nullopt;
        }
        sheet.records.push_back({.time = match.captured(2).toDouble(), .condition = match.captured(1).toStdString()});
        step = std::gcd(step, match.captured(2).toInt());
    }
    const std::vector<double> times = distinctValues(sheet.times());
    const bool looksPlanned = times.size() > 2 && (times.front() == 0 || step > 1) &&
                              times.back() - times.front() >= 2 * static_cast<double>(times.size());
    return naming.numbers == Naming::Numbers::Times || (naming.numbers == Naming::Numbers::Unasked && looksPlanned)
               ? std::optional(sheet)
               : std::nullopt;
}

std::optional<NameDoubt> doubtAbout(const std::vector<std::string>& names) {
    const SampleSheet plain = sheetFromNames(names, BareNumbers::AreTimes);
    if (names.size() < 2 || plain.unit != TimeUnit::Unstated) {
        return std::nullopt;
    }
    using enum NameDoubt;
    for (const NameDoubt doubt : {Birth, ClockTimes, MinutesOrMonths}) {
        if (applies(doubt, names)) {
            return doubt;
        }
    }
    const std::vector<double> times = plain.times();
    if (distinctValues(times).size() > 1 && 2 * asVector(times).array().isNaN().count() < std::ssize(times)) {
        return BareNumbers;
    }
    for (const NameDoubt doubt : {WellsOrDays, TrailingNumbers}) {
        if (applies(doubt, names)) {
            return doubt;
        }
    }
    return std::nullopt;
}

SampleSheet sheetAsAnswered(const std::vector<std::string>& names, const Naming& naming, BareNumbers unasked) {
    using Numbers = Naming::Numbers;
    if (naming.numbers == Numbers::Unasked && !naming.birthDay) {
        return sheetFromNames(names, unasked);
    }
    if (naming.numbers == Numbers::Labels) {
        return {std::vector<SampleRecord>(names.size())};
    }
    const NameDoubt doubt = doubtAbout(names).value_or(
        applies(NameDoubt::TrailingNumbers, names) ? NameDoubt::TrailingNumbers : NameDoubt::BareNumbers);
    if (doubt == NameDoubt::BareNumbers || (doubt == NameDoubt::Birth) != naming.birthDay.has_value()) {
        SampleSheet sheet = sheetFromNames(names, BareNumbers::AreTimes);
        sheet.unit = sheet.unit == TimeUnit::Unstated ? naming.unit : sheet.unit;
        return sheet;
    }
    // With a plain time in the place of the doubtful one, the rest of each name is read as usual.
    std::vector<std::string> plain;
    std::vector<double> times;
    double daysPassed = 0;
    for (const std::string& name : names) {
        const auto match = doubtfulPart(doubt).match(toQString(name));
        double time = parseTime(numberOf(match)).value_or(StatedTime()).value;
        if (doubt == NameDoubt::Birth && match.captured().startsWith(u'P')) {
            time += naming.birthDay.value_or(0);
        } else if (naming.numbers == Numbers::TimesOfDay) {
            daysPassed += !times.empty() && time + 24 * daysPassed < times.back() ? 1 : 0;
            time += 24 * daysPassed;
        }
        times.push_back(time);
        plain.push_back(toQString(name).replace(match.capturedStart(), match.capturedLength(), "0h").toStdString());
    }
    SampleSheet sheet = sheetFromNames(plain, BareNumbers::AreTimes);
    sheet.unit = doubt == NameDoubt::Birth ? TimeUnit::Day : naming.unit;
    if (doubt == NameDoubt::ClockTimes || naming.numbers == Numbers::TimesOfDay) {
        sheet.unit = TimeUnit::Hour;
    }
    for (std::size_t i = 0; i < times.size(); ++i) {
        sheet.records[i].time = times[i];
    }
    return sheet;
}

} // namespace chronoscope::io
