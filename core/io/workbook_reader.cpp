#include "core/io/workbook_reader.h"

#include "core/io/text_spool.h"
#include "core/io/xml_reader.h"

#include <QDate>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace chronoscope::io {
namespace {

/// 0 if it is none.
int wholeNumberOf(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

/// Each worksheet's name and the entry that holds it.
std::vector<std::pair<QString, QString>> worksheetsOf(ZipReader& workbook, Progress progress) {
    std::map<QString, QString> entryOfId;
    const auto relate = [&](const XmlTag& tag) {
        const QString target = toQString(tag["Target"]);
        entryOfId[toQString(tag["Id"])] = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
    };
    readXml(workbook, "xl/_rels/workbook.xml.rels", {relate}, progress);
    std::vector<std::pair<QString, QString>> sheets;
    const auto list = [&](const XmlTag& tag) {
        if (const QString& entry = entryOfId[toQString(tag["id"])];
            tag.name == "sheet" && workbook.sizes().contains(entry)) {
            sheets.emplace_back(toQString(tag["name"]), entry);
        }
    };
    readXml(workbook, "xl/workbook.xml", {list}, progress);
    return sheets;
}

QByteArrayList sharedStringsOf(ZipReader& workbook, Progress progress) {
    QByteArrayList strings;
    bool isPronunciation = false;
    const auto start = [&](const XmlTag& tag) {
        strings.resize(strings.size() + (tag.name == "si" ? 1 : 0));
        isPronunciation = isPronunciation || tag.name == "rPh";
    };
    const auto end = [&](std::string_view name, std::string_view text) {
        if (name == "t" && !isPronunciation && !strings.isEmpty()) {
            strings.back() += QByteArrayView(text);
        }
        isPronunciation = isPronunciation && name != "rPh";
    };
    if (workbook.sizes().contains("xl/sharedStrings.xml")) {
        readXml(workbook, "xl/sharedStrings.xml", {start, end}, progress);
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

QList<Look> looksOfStyles(ZipReader& workbook, Progress progress) {
    QList<Look> looks;
    std::map<int, QString> codes;
    bool amongCellStyles = false;
    const auto start = [&](const XmlTag& tag) {
        const int format = wholeNumberOf(tag["numFmtId"]);
        if (tag.name == "numFmt") {
            codes[format] = toQString(tag["formatCode"]);
        } else if (tag.name.ends_with("Xfs")) {
            amongCellStyles = tag.name == "cellXfs";
        } else if (tag.name == "xf" && amongCellStyles) {
            looks << lookOfFormat(format, codes[format]);
        }
    };
    if (workbook.sizes().contains("xl/styles.xml")) {
        readXml(workbook, "xl/styles.xml", {start}, progress);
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
qsizetype columnOf(std::string_view reference) {
    qsizetype column = 0;
    for (const char letter : reference.substr(0, 3)) {
        column = letter >= 'A' && letter <= 'Z' ? 26 * column + letter - 'A' + 1 : column;
    }
    return column - 1;
}

/// Rows of different widths, one after the other.
struct RaggedRows {
    struct Row {
        qsizetype bytes = 0;
        qsizetype tabs = 0;
    };
    TextFile text;
    std::vector<Row> rows{1};
    qsizetype widest = 0;
};

RaggedRows rowsOfWorksheet(ZipReader& workbook, const QString& entry, Progress progress) {
    constexpr qsizetype excelRows = 1 << 20;
    constexpr qsizetype excelColumns = 1 << 14;
    const QByteArrayList strings = sharedStringsOf(workbook, progress.part(0));
    const QList<Look> looks = looksOfStyles(workbook, progress.part(0));
    const qint64 xmlBytes = workbook.sizes().at(entry);
    RaggedRows sheet{workbook.file()};
    TextSpool spool(sheet.text);
    Look look = Look::Number;
    qsizetype column = -1;
    qsizetype filled = 0; // Rows that are not empty.
    bool isShared = false;
    const auto start = [&](const XmlTag& tag) {
        if (tag.name == "row") {
            const qsizetype next = std::ssize(sheet.rows) + (column < 0 ? 0 : 1);
            sheet.rows.resize(std::min(std::max<qsizetype>(wholeNumberOf(tag["r"]), next), excelRows));
            column = -1;
        } else if (tag.name == "c") {
            column = std::min(std::max(column + 1, columnOf(tag["r"])), excelColumns);
            const std::string_view type = tag["t"];
            isShared = type == "s";
            look = type.ends_with("tr") ? Look::Number : looks.value(wholeNumberOf(tag["s"]));
        }
    };
    const auto end = [&](std::string_view name, std::string_view content) {
        if (name != "v" && name != "t") {
            return;
        }
        RaggedRows::Row& row = sheet.rows.back();
        const qsizetype before = spool.size();
        for (; row.tabs < column; ++row.tabs) {
            spool.append("\t");
        }
        if (isShared) {
            spool.append(QString::fromUtf8(strings.value(wholeNumberOf(content))).simplified().toUtf8());
        } else if (look == Look::Number && std::ranges::all_of(content, [](char c) { return c > ' ' && c <= '~'; })) {
            spool.append(content);
        } else {
            spool.append(asShown(toQString(content), look).simplified().toUtf8());
        }
        filled += row.bytes == 0 ? 1 : 0;
        row.bytes += spool.size() - before;
        sheet.widest = std::max(sheet.widest, row.tabs);
        sheet.text.checkPacking(xmlBytes, spool.size() + sheet.widest * filled);
    };
    readXml(workbook, entry, {start, end}, progress);
    spool.finish();
    return sheet;
}

/// A worksheet leaves out the empty cells that end a row, which in text would mean that the row is cut off.
void padInto(TextFile& file, const RaggedRows& sheet, Progress progress) {
    TextSpool spool(file);
    const char* next = sheet.text.utf8.constData();
    const char* released = next;
    for (const auto& [bytes, tabs] : sheet.rows) {
        spool.append({next, bytes});
        spool.append(QByteArray(bytes == 0 ? 0 : sheet.widest - tabs, '\t') + '\n');
        next += bytes;
        if (next - released > largeTextBytes) {
            sheet.text.release({std::exchange(released, next), next});
            progress.advance(0);
        }
    }
    spool.finish();
}

} // namespace

bool isWorkbook(const ZipReader& archive) {
    return archive.sizes().contains("xl/workbook.xml");
}

TextFile readWorksheet(ZipReader& workbook, const QString& worksheet, Progress progress) {
    TextFile file = workbook.file();
    std::vector<std::pair<QString, qint64>> offered;
    const auto sheets = worksheetsOf(workbook, progress.part(0));
    offered.reserve(sheets.size());
    for (const auto& [name, entry] : sheets) {
        offered.emplace_back(name, workbook.sizes().at(entry));
    }
    const QString& entry = sheets[file.choosePart(offered, worksheet)].second;
    padInto(file, rowsOfWorksheet(workbook, entry, progress), progress);
    file.fromWorksheet = true;
    return file;
}

} // namespace chronoscope::io
