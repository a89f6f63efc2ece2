#include "widgets/manual/manual.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace chronoscope::widgets {
namespace {

ManualPage pageAt(const QUrl& address) {
    QFile file(u':' + address.path());
    const QString markdown = file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : "";
    return {address, markdown.section(u'\n', 0, 0).section(u' ', 1), markdown};
}

} // namespace

QUrl manualAddress(const QString& place) {
    return {"qrc:/docs/" + place};
}

std::vector<ManualPage> manualPages() {
    static const QRegularExpression link(R"(\]\(([\w-]+\.md))");
    std::vector pages{pageAt(manualAddress())};
    for (const QRegularExpressionMatch& match : link.globalMatch(pages.front().markdown)) {
        if (const QUrl address = manualAddress(match.captured(1));
            !std::ranges::contains(pages, address, &ManualPage::address)) {
            pages.push_back(pageAt(address));
        }
    }
    return pages;
}

QString manualPlaceOf(const QString& verb) {
    const QRegularExpression row(R"(\]\(([^)]+)\).*`)" + QRegularExpression::escape(verb) + u'`');
    return row.match(pageAt(manualAddress()).markdown).captured(1);
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace chronoscope::widgets
