#include "core/io/workbook_reader.h"

#include <QDate>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>

namespace chronoscope::io {
namespace {

struct Workbook {
    ZipReader& zip;
    Progress progress;

    [[nodiscard]] const std::map<QString, qint64>& sizes() const { return zip.sizes(); }

    /// Calls `visit` at the start of every element.
    void readXml(const QString& name, const std::function<void(QXmlStreamReader&)>& visit) const {
        zip.read(name, [&](QIODevice& entry) {
            QXmlStreamReader xml(&entry);
            while (!xml.atEnd()) {
                const auto token = xml.readNext();
                if (token == QXmlStreamReader::DTD) {
                    throw zip.damaged(); // No workbook has one, and its entities could expand without end.
                }
                if (token == QXmlStreamReader::StartElement) {
                    progress.advance(0);
                    visit(xml);
                }
            }
            if (xml.hasError()) {
                throw zip.damaged();
            }
        });
    }
};

/// Each worksheet's name and the entry that holds it.
std::vector<std::pair<QString, QString>> worksheetsOf(const Workbook& workbook) {
    std::map<QString, QString> entryOfId;
    workbook.readXml("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
        const QString target = xml.attributes().value("Target").toString();
        entryOfId[xml.attributes().value("Id").toString()] = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
    });
    std::vector<std::pair<QString, QString>> sheets;
    workbook.readXml("xl/workbook.xml", [&](QXmlStreamReader& xml) {
        for (const QXmlStreamAttribute& attribute :
             xml.name() == u"sheet" ? xml.attributes() : QXmlStreamAttributes()) {
            if (const QString& entry = entryOfId[attribute.value().toString()];
                attribute.name() == u"id" && workbook.sizes().contains(entry)) {
                sheets.emplace_back(xml.attributes().value("name").toString(), entry);
            }
        }
    });
    return sheets;
}

QStringList sharedStringsOf(const Workbook& workbook) {
    QStringList strings;
    if (workbook.sizes().contains("xl/sharedStrings.xml")) {
        workbook.readXml("xl/sharedStrings.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                strings << QString();
            } else if (xml.name() == u"rPh") {
                xml.skipCurrentElement(); // A pronunciation guide.
            } else if (xml.name() == u"t" && !strings.isEmpty()) {
                strings.back() += xml.readElementText();
            }
        });
    }
    return strings;
}

/// Excel keeps dates and times as days, and only a cell's style says that it holds one.
enum class Look { Number, Date, Time };

Look lookOfFormat(int id, QString code) {
    static const QRegularExpression literals(R"("[^"]*"|\\.|\[[^\]hms]+\]|\[\$[^\]]*\])");
    code = code.remove(literals).toLower();
    if ((id >= 14 && id <= 17) || id == 22 || code.contains("yy") || code.contains("mmm") || code.contains("dd")) {
        return Look::Date;
    }
    return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) || code.contains(":mm") || code.contains(":ss")
               ? Look::Time
               : Look::Number;
}

QList<Look> looksOfStyles(const Workbook& workbook) {
    QList<Look> looks;
    std::map<int, QString> codes;
    bool amongCellStyles = false;
    if (workbook.sizes().contains("xl/styles.xml")) {
        workbook.readXml("xl/styles.xml", [&](QXmlStreamReader& xml) {
            const int format = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                codes[format] = xml.attributes().value("formatCode").toString();
            } else if (xml.name().endsWith(u"Xfs")) {
                amongCellStyles = xml.name() == u"cellXfs";
            } else if (xml.name() == u"xf" && amongCellStyles) {
                looks << lookOfFormat(format, codes[format]);
            }
        });
    }
    return looks;
}

QString asShown(const QString& content, Look look) {
    bool isNumber = false;
    const double days = look == Look::Number ? 0 : content.toDouble(&isNumber);
    if (!isNumber || !(days >= 0 && days < 1e6)) {
        return content;
    }
    if (look == Look::Date) {
        return QDate(1899, 12, 30).addDays(static_cast<qint64>(days)).toString(Qt::ISODate);
    }
    const qint64 seconds = std::llround(days * 86400);
    return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// From 0, for a reference such as "AB12".
qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        column = letter.isUpper() ? 26 * column + letter.unicode() - 'A' + 1 : column;
    }
    return column - 1;
}

QByteArray worksheetText(const Workbook& workbook, const QString& entry) {
    constexpr qsizetype excelRows = 1 << 20;
    constexpr qsizetype excelColumns = 1 << 14;
    const QStringList strings = sharedStringsOf(workbook);
    const QList<Look> looks = looksOfStyles(workbook);
    Look look = Look::Number;
    struct Line {
        QByteArray text;
        qsizetype tabs = 0;
    };
    std::vector<Line> lines(1);
    qsizetype column = -1;
    qsizetype widest = 0;
    qsizetype bytes = 0;
    qsizetype filled = 0; // Rows that are not empty.
    bool isShared = false;
    workbook.readXml(entry, [&](QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"row") {
            lines.resize(std::min<qsizetype>(
                std::max<qsizetype>(attributes.value("r").toInt(), std::ssize(lines) + (column < 0 ? 0 : 1)),
                excelRows));
            column = -1;
        } else if (xml.name() == u"c") {
            column = std::min(std::max(column + 1, columnOf(attributes.value("r"))), excelColumns);
            isShared = attributes.value("t") == u"s";
            look = attributes.value("t").endsWith(u"tr") ? Look::Number : looks.value(attributes.value("s").toInt());
        } else if (xml.name() == u"v" || xml.name() == u"t") {
            const QString content = xml.readElementText();
            const QByteArray cell =
                (isShared ? strings.value(content.toInt()) : asShown(content, look)).simplified().toUtf8();
            Line& line = lines.back();
            filled += line.text.isEmpty() ? 1 : 0;
            line.text += QByteArray(std::max<qsizetype>(column - line.tabs, 0), '\t') + cell;
            line.tabs = std::max(line.tabs, column);
            widest = std::max(widest, line.tabs);
            bytes += cell.size();
            workbook.zip.file().checkPacking(workbook.sizes().at(entry), bytes + widest * filled);
        }
    });
    QByteArray text;
    for (const Line& line : lines) {
        text += line.text + QByteArray(line.text.isEmpty() ? 0 : widest - line.tabs, '\t') + '\n';
    }
    return text;
}

} // namespace

bool isWorkbook(const ZipReader& archive) {
    return archive.sizes().contains("xl/workbook.xml");
}

TextFile readWorksheet(ZipReader& workbook, const QString& worksheet, Progress progress) {
    TextFile file = workbook.file();
    std::vector<std::pair<QString, qint64>> offered;
    const auto sheets = worksheetsOf({workbook, progress});
    offered.reserve(sheets.size());
    for (const auto& [name, entry] : sheets) {
        offered.emplace_back(name, workbook.sizes().at(entry));
    }
    file.utf8 = worksheetText({workbook, progress}, sheets[file.choosePart(offered, worksheet)].second);
    file.fromWorksheet = true;
    return file;
}

} // namespace chronoscope::io
