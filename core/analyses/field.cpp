#include "core/analyses/field.h"

#include "core/analyses/wording.h"
#include "core/io/numbers.h"

#include <QLocale>

namespace chronoscope {
namespace {

QString exactText(double value) {
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

double parseWithin(const QString& text, Range limits) {
    const double number = io::parseSmallNumber(text.trimmed().toStdString()).value_or(missing);
    if (!(number >= limits.min && number <= limits.max)) {
        throw InputError(Words::tr("%1 is not a number from %2 to %3.")
                             .arg(inQuotes(text), exactText(limits.min), exactText(limits.max)));
    }
    return number;
}

Value parseAs(const NumberKind& kind, const QString& text) {
    const double number = parseWithin(text, kind.limits);
    if (kind.whole && number != std::round(number)) {
        throw InputError(Words::tr("%1 is not a whole number.").arg(inQuotes(text)));
    }
    return number;
}

Value parseAs(const RangeKind& kind, const QString& text) {
    if (const QStringList ends = text.split(u','); ends.size() == 2 && !ends.contains(QString())) {
        if (const Range range{parseWithin(ends[0], kind.limits), parseWithin(ends[1], kind.limits)};
            range.min <= range.max) {
            return range;
        }
    }
    throw InputError(Words::tr("Give two numbers, the smaller one first, such as 1,12."));
}

Value parseAs(const ChoiceKind& kind, const QString& text) {
    QStringList codes;
    for (const Choice& choice : kind.choices) {
        if (choice.code.compare(text, Qt::CaseInsensitive) == 0) {
            return choice.code;
        }
        codes << choice.code;
    }
    throw InputError(Words::tr("%1 is not one of: %2.").arg(inQuotes(text), codes.join(", ")));
}

Value parseAs(const TextKind& /*kind*/, const QString& text) {
    return text.trimmed();
}

} // namespace

Value FieldInfo::parse(const QString& text) const {
    if (text.trimmed().isEmpty() && !whenUnset.isEmpty()) {
        return {};
    }
    return std::visit([&](const auto& typed) { return parseAs(typed, text); }, kind);
}

QString toText(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return exactText(*number);
    }
    if (const auto* range = std::get_if<Range>(&value)) {
        return exactText(range->min) + u',' + exactText(range->max);
    }
    const auto* text = std::get_if<QString>(&value);
    return text != nullptr ? *text : QString();
}

} // namespace chronoscope
