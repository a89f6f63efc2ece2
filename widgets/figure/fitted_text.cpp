#include "widgets/figure/fitted_text.h"

#include <QRegularExpression>

namespace chronoscope::widgets {
namespace {

/// Cuts a word short with a full stop, which takes less room than an ellipsis.
QString abbreviated(QString word, const QFontMetricsF& metrics, double width) {
    if (metrics.horizontalAdvance(word) <= width) {
        return word;
    }
    word = word.left(100);
    word.chop(4); // A word that lacks only its last letter looks misspelt.
    while (!word.isEmpty() && (metrics.horizontalAdvance(word + u'.') > width ||
                               (word.size() > 2 && QStringView(u"aeiou").contains(word.back())))) {
        word.chop(1);
    }
    return word.isEmpty() ? word : word + u'.';
}

} // namespace

QStringList wrapped(const std::string& text, const QFontMetricsF& metrics, double width, int lines) {
    QStringList all;
    for (const QString& word : QString::fromStdString(text).simplified().split(u' ', Qt::SkipEmptyParts)) {
        if (all.isEmpty() || (all.size() < lines && metrics.horizontalAdvance(all.back() + u' ' + word) > width)) {
            all << word;
        } else {
            all.back() += u' ' + word;
        }
    }
    // A lone word under a full line looks like an accident.
    while (all.size() == 2 && all[0].contains(u' ') &&
           metrics.horizontalAdvance(all[0].section(u' ', -1) + u' ' + all[1]) < metrics.horizontalAdvance(all[0])) {
        all = {all[0].section(u' ', 0, -2), all[0].section(u' ', -1) + u' ' + all[1]};
    }
    for (QString& line : all) {
        line = metrics.elidedText(line, Qt::ElideRight, width + 1);
    }
    return all;
}

QString fitLabel(const QString& label, const QFontMetricsF& metrics, QSizeF room) {
    static const QRegularExpression joint("[-_ ]");
    const qsizetype cut = label.indexOf(joint) + 1;
    if (metrics.horizontalAdvance(label) <= room.width() || cut == 0 || room.height() < 1.7 * metrics.height()) {
        return abbreviated(label, metrics, room.width());
    }
    return abbreviated(label.left(cut).trimmed(), metrics, room.width()) + u'\n' +
           abbreviated(label.mid(cut), metrics, room.width());
}

double widest(const QStringList& texts, const QFontMetricsF& metrics) {
    double width = 0;
    for (const QString& text : texts) {
        width = std::max(width, metrics.horizontalAdvance(text));
    }
    return width;
}

} // namespace chronoscope::widgets
