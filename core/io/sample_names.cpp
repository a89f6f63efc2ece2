#include "core/io/sample_names.h"

#include "core/io/input_error.h"
#include "core/io/timed_text.h"

#include <QRegularExpression>

#include <set>

namespace chronoscope::io {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

struct NameParts {
    StatedTime time;
    QString replicate;
    QString rest; ///< What the name says besides.
};

double numberIn(QString text) {
    return text.replace("p", ".", Qt::CaseInsensitive).replace(",", ".").toDouble();
}

QString without(const QString& name, const QRegularExpressionMatch& match) {
    static const QRegularExpression leadingJoint(R"(^[-_. ]+)");
    const QString before = name.left(match.capturedStart());
    const QString after = name.mid(match.capturedEnd()).remove(leadingJoint);
    return before.isEmpty() || after.isEmpty() || !before.back().isLetterOrNumber() ? before + after
                                                                                    : before + u'_' + after;
}

const QRegularExpression& windowPattern() {
    static const QRegularExpression window(
        R"(^(?<from>\d+(?:\.\d+)?) ?[-–] ?(?<time>\d+(?:\.\d+)?) ?(?<unit>[a-z]+)(?: .*)?)", anyCase);
    return window;
}

const QRegularExpression& fileParts() {
    static const QRegularExpression parts(
        R"(^.*[/\\]|^(LFQ intensity|Intensity) |_S\d+_L\d{3}|([._]?Aligned\.\w+\.out|[._]sorted)?\.(bam|sam|cel|fastq)(\.gz|\.tpm)?$)",
        anyCase);
    return parts;
}

/// Takes the time out of `parts.rest`. The surer spellings come first.
void takeTime(NameParts& parts) {
    const QString number = R"((?<time>(?:(?<![^_ ])[-+])?\d+(?:[.,p]\d+)?))";
    static const std::array spellings{
        windowPattern(),
        QRegularExpression(R"((?<![a-z])(?<hours>ZT|CT)[_ ]?)" + number, anyCase),
        QRegularExpression(R"((?:(?<![a-z])(?:t|time)[_ ]?)?)" + number + "(?<unit>[a-z]+)", anyCase),
        QRegularExpression(number + R"([_ ](?<unit>[a-z]{2,}|(?-i:h))(?![a-z]))", anyCase),
        QRegularExpression(R"((?<![a-z\d])(?<unit>day|week|hour|min|(?-i:[dh]))[_ ]?)" + number, anyCase),
        QRegularExpression(R"((?<![a-z\d])(?:timepoint|time|tp|t)[_ ]?)" + number + R"((?![a-z]{2}))", anyCase),
        QRegularExpression(R"(^X?)" + number + R"((?=$|[-_. ]|[a-z]$))", anyCase),
    };
    for (const auto& spelling : spellings) {
        for (const auto& match : spelling.globalMatch(parts.rest)) {
            const auto unit = parseUnitWord(match.captured("unit"));
            if (!unit && !match.captured("unit").isEmpty()) {
                continue;
            }
            parts.time = {numberIn(match.captured("time")),
                          match.captured("hours").isEmpty() ? unit.value_or(TimeUnit::Unstated) : TimeUnit::Hour};
            if (!match.captured("from").isEmpty()) {
                parts.time.value = (numberIn(match.captured("from")) + parts.time.value) / 2;
            }
            parts.rest = without(parts.rest, match);
            return;
        }
    }
}

/// In wt_30_r1 the replicate is spoken for, so 30 can only be the time.
void takeNumberBeforeReplicate(NameParts& parts) {
    static const QRegularExpression ending(R"([_ ](\d+(?:[.,p]\d+)?)$)");
    if (const auto match = ending.match(parts.rest);
        match.hasMatch() && std::isnan(parts.time.value) && !parts.replicate.isEmpty()) {
        parts.time.value = numberIn(match.captured(1));
        parts.rest.truncate(match.capturedStart());
    }
}

bool takeReplicate(NameParts& parts, const QRegularExpression& spelling) {
    const auto match = spelling.match(parts.rest);
    if (match.hasMatch() && parts.replicate.isEmpty()) {
        parts.replicate = match.captured(1);
        parts.rest = without(parts.rest, match);
    }
    return match.hasMatch();
}

/// In 2a, 2b, 2c, 2d the d is no day. The letters are units only if all of them are.
bool endInReplicateLetters(const std::vector<NameParts>& names, const QRegularExpression& lettered) {
    return std::ranges::any_of(names, [&](const NameParts& name) {
        const auto match = lettered.match(name.rest);
        return match.hasMatch() && !parseUnitWord(match.captured(1));
    });
}

/// In CT4.1, CT4.2, CT10.1, CT10.2 the decimals count replicates: they run from 1, and recur at several times.
bool endInDottedReplicates(const std::vector<NameParts>& names, const QRegularExpression& dotted) {
    std::map<int, int> uses;
    for (const NameParts& name : names) {
        if (const auto match = dotted.match(name.rest); match.hasMatch()) {
            ++uses[match.captured(1).toInt()];
        }
    }
    return !uses.empty() && uses.begin()->first == 1 && uses.rbegin()->first == std::ssize(uses) && uses.size() < 9 &&
           std::ranges::all_of(uses, [](const auto& entry) { return entry.second > 1; });
}

} // namespace

SampleSheet sheetFromNames(const std::vector<std::string>& names, BareNumbers bareNumbers) {
    static const QRegularExpression lettered(R"(^[\d.]*\d\K([a-z])$)", anyCase);
    static const QRegularExpression dotted(R"((?<=\d)\.(\d)$)");
    static const QRegularExpression named(R"((?<![a-z])(?:rep(?:licate)?[-_. ]?|r(?=\d))(\d+|[a-z])(?![a-z\d]))",
                                          anyCase);
    static const QRegularExpression trailing(R"((?<![^-_. ])(?<!\d\.)(\d{1,2}|[a-z])$)", anyCase);
    static const QRegularExpression looseJoints(R"(^[-_. ]+|[-_. ]+$)");

    std::vector<NameParts> parts;
    parts.reserve(names.size());
    for (const auto& name : names) {
        parts.push_back({.rest = toQString(name).remove(fileParts())});
    }
    // E9.5 is a day of an embryo. Without a half day among them, E1 and E2 may as well be wells.
    static const QRegularExpression embryonic(R"(^E(?=\d))");
    if (std::ranges::all_of(parts, [](const NameParts& name) { return name.rest.contains(embryonic); }) &&
        std::ranges::any_of(parts, [](const NameParts& name) { return name.rest.contains(".5"); })) {
        for (NameParts& name : parts) {
            name.rest.replace(embryonic, "day");
        }
    }
    const bool letters = endInReplicateLetters(parts, lettered);
    const bool dots = endInDottedReplicates(parts, dotted);
    const bool numberedByR =
        dots && !std::ranges::all_of(parts, [](const NameParts& name) { return name.rest.contains(dotted); });
    std::vector<StatedTime> times;
    for (NameParts& name : parts) {
        if (numberedByR) { // R leaves the first of a name as it is, and calls the second ".1".
            takeReplicate(name, dotted);
            name.replicate = QString::number(name.replicate.toInt() + 1);
        } else if (!(letters && takeReplicate(name, lettered)) && !(dots && takeReplicate(name, dotted))) {
            takeReplicate(name, named);
        }
        name.rest.remove(looseJoints);
        takeTime(name);
        if (bareNumbers == BareNumbers::AreTimes) {
            takeNumberBeforeReplicate(name);
        }
        takeReplicate(name, trailing);
        times.push_back(name.time);
    }

    SampleSheet sheet{{}, commonUnit(times)};
    const bool timed = sheet.unit != TimeUnit::Unstated || bareNumbers == BareNumbers::AreTimes;
    for (NameParts& name : parts) {
        // Beside names with units, only zero can do without one.
        const bool understood =
            name.time.unit != TimeUnit::Unstated || sheet.unit == TimeUnit::Unstated || name.time.value == 0;
        const bool described = !std::isnan(name.time.value) || !name.replicate.isEmpty();
        sheet.records.push_back(
            {.time = timed && understood ? convertTime(name.time.value, name.time.unit, sheet.unit) : missing,
             .replicate = name.replicate.toStdString(),
             .condition = described ? name.rest.remove(looseJoints).toStdString() : std::string()});
    }
    return sheet;
}

bool statesWindow(const std::string& name) {
    return parseUnitWord(windowPattern().match(toQString(name)).captured("unit")).has_value();
}

std::vector<std::string> shortenedNames(const std::vector<std::string>& names) {
    static const QRegularExpression lastPart(R"([-_.][^-_.\d][^-_.]*$)");
    QStringList shorter;
    for (const std::string& name : names) {
        shorter << toQString(name).remove(fileParts());
    }
    // An ending that all share says nothing.
    while (shorter.size() > 1) {
        const QString ending = lastPart.match(shorter.front()).captured();
        if (ending.isEmpty() ||
            !std::ranges::all_of(shorter, [&](const QString& name) { return name.endsWith(ending); })) {
            break;
        }
        std::ranges::for_each(shorter, [&](QString& name) { name.chop(ending.size()); });
    }
    if (shorter.removeDuplicates() > 0 || shorter.contains(QString())) {
        return names;
    }
    std::vector<std::string> result;
    std::ranges::transform(shorter, std::back_inserter(result), [](const QString& name) { return name.toStdString(); });
    return result;
}

} // namespace chronoscope::io
