#include "core/analyses/wording.h"

#include <QLocale>

namespace chronoscope {

QString counted(Index count, const QString& one, const QString& several) {
    return count == 1 ? one : several.arg(count);
}

QString genesText(Index count) {
    return counted(count, Words::tr("1 gene"), Words::tr("%L1 genes"));
}

QString samplesText(Index count) {
    return counted(count, Words::tr("1 sample"), Words::tr("%L1 samples"));
}

QString inSentence(const QString& label) {
    //: A switch, never shown. Leave it so if a label loses its capital inside a sentence, and otherwise change it.
    return Words::tr("lower case") == "lower case" ? label.toLower() : label;
}

QString numberText(double value, int digits) {
    const double rounded = QString::number(value, 'g', digits).toDouble() + 0.0;
    return QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest);
}

QString wholeText(Index count) {
    return QLocale().toString(static_cast<qlonglong>(count));
}

QString chanceText(double value) {
    return QLocale().toString(value, 'g', 2).toLower();
}

QString listText(const QStringList& items) {
    return items.size() < 2 ? items.value(0)
                            : Words::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.back());
}

QString firstFewText(const std::vector<std::string>& names) {
    constexpr std::size_t most = 8;
    QStringList shown;
    std::ranges::transform(std::span(names).first(std::min(names.size(), most)), std::back_inserter(shown),
                           QString::fromStdString);
    return names.size() > most
               ? Words::tr("%1 and %2 more").arg(shown.join(", "), wholeText(std::ssize(names) - shown.size()))
               : shown.join(", ");
}

QString timeText(double time, TimeUnit unit, int digits) {
    const QString number = numberText(time, digits);
    return unit == TimeUnit::Unstated ? number : number + u' ' + toQString(symbolOf(unit));
}

QString timeRangeText(Range range, TimeUnit unit) {
    return Words::tr("%1 to %2").arg(numberText(range.min), timeText(range.max, unit));
}

QString percentText(double share, int decimals) {
    return Words::tr("%L1%").arg(100 * share, 0, 'f', decimals);
}

std::string withUnit(const QString& title, TimeUnit unit) {
    return utf8(unit == TimeUnit::Unstated ? title : title + " (" + toQString(symbolOf(unit)) + u')');
}

} // namespace chronoscope
