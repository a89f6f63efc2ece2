#include "core/io/workbook_writer.h"

#include "core/io/zip.h"
#include "core/numeric/parallel.h"

#include <QRegularExpression>

#include <charconv>

namespace chronoscope::io {
namespace {

constexpr auto xmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
constexpr auto openXml = "http://schemas.openxmlformats.org/";

/// XML cannot hold control characters, and Excel reads _x0041_ as a letter.
QByteArray xmlText(QString text) {
    constexpr qsizetype longestCell = 32'767;
    static const QRegularExpression illegal(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    static const QRegularExpression escape("_(?=x[0-9A-Fa-f]{4}_)");
    text.truncate(longestCell);
    if (std::ranges::any_of(text, [](QChar c) { return c < u' ' || c > u'~'; }) || text.contains("_x")) {
        text.remove(illegal).replace(escape, "_x005F_");
    }
    return text.toHtmlEscaped().toUtf8();
}

void appendTextCell(QByteArray& xml, std::string_view text, bool isHeading = false) {
    xml += text.empty() ? "<c/>"
                        : (isHeading ? R"(<c s="2")" : R"(<c s="1")") +
                              QByteArray(R"( t="inlineStr"><is><t xml:space="preserve">)") + xmlText(toQString(text)) +
                              "</t></is></c>";
}

void appendAnyCell(QByteArray& xml, const Column& column, std::size_t row) {
    const auto* numbers = std::get_if<Numbers>(&column.cells);
    if (numbers == nullptr || !std::isfinite(numbers->values[row])) {
        appendTextCell(xml, column.codeAt(row));
        return;
    }
    std::array<char, 32> buffer{};
    const char* const end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), numbers->values[row]).ptr;
    xml.append("<c><v>").append(buffer.data(), end - buffer.data()).append("</v></c>");
}

struct Stretch {
    QString name;
    const ResultTable* table = nullptr;
    std::size_t first = 0, end = 0;

    [[nodiscard]] QByteArray xml(Progress progress) const {
        QByteArray text =
            xmlDeclaration +
            QString(
                R"(<worksheet xmlns="%1spreadsheetml/2006/main"><sheetViews><sheetView workbookViewId="0">)"
                R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>)"
                R"(<cols><col min="1" max="%2" width="16" customWidth="1"/></cols><sheetData><row>)")
                .arg(openXml)
                .arg(table->columns.size())
                .toUtf8();
        for (const Column& column : table->columns) {
            appendTextCell(text, column.key, true);
        }
        for (std::size_t row = first; row < end; ++row) {
            text += "</row><row>";
            for (const Column& column : table->columns) {
                appendAnyCell(text, column, row);
            }
            progress.advance(0);
        }
        return text + "</row></sheetData></worksheet>";
    }
};

std::vector<Stretch> stretchesOf(const std::vector<Worksheet>& sheets) {
    constexpr std::size_t mostRows = (1 << 20) - 1;
    constexpr qsizetype longestName = 31;
    static const QRegularExpression forbidden(R"([][*?:/\\'\x00-\x1F])");
    std::vector<Stretch> stretches;
    QStringList names{"History"}; // Excel keeps that name for itself.
    for (const auto& [wanted, table] : sheets) {
        for (std::size_t first = 0; !table->columns.empty() && (first == 0 || first < table->rows());
             first += mostRows) {
            const QString stem = QString(wanted).replace(forbidden, "_");
            QString name = stem.left(longestName);
            for (int copy = 2; name.isEmpty() || names.contains(name, Qt::CaseInsensitive); ++copy) {
                name = stem.left(longestName - 5) + u' ' + QString::number(copy);
            }
            names << name;
            stretches.push_back({name, table, first, std::min(first + mostRows, table->rows())});
        }
    }
    return stretches;
}

} // namespace

QByteArray toWorkbook(const std::vector<Worksheet>& sheets, Progress progress) {
    const std::vector<Stretch> stretches = stretchesOf(sheets);
    ZipEntries entries(stretches.size());
    parallelFor(std::ssize(stretches), progress.part(0.5), [&](Index i) {
        entries[i] = {QString("xl/worksheets/sheet%1.xml").arg(i + 1), stretches[i].xml(progress)};
    });
    const auto type = [](const QString& part, const QString& kind) {
        return QString(
                   R"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
            .arg(part, kind);
    };
    const auto link = [](const QString& id, const QString& kind, const QString& target) {
        return QString(R"(<Relationship Id="%1" Type="%2officeDocument/2006/relationships/%3" Target="%4"/>)")
            .arg(id, openXml, kind, target);
    };
    const auto links = [](const QString& all) {
        return QString(R"(<Relationships xmlns="%1package/2006/relationships">%2</Relationships>)").arg(openXml, all);
    };
    QString types = type("xl/workbook.xml", "sheet.main") + type("xl/styles.xml", "styles");
    QString parts = link("styles", "styles", "styles.xml");
    QString list;
    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const QString number = QString::number(i + 1);
        types += type(entries[i].first, "worksheet");
        parts += link("s" + number, "worksheet", entries[i].first.mid(3));
        list += QString(R"(<sheet name="%1" sheetId="%2" r:id="s%2"/>)").arg(xmlText(stretches[i].name), number);
    }
    // Style 1 is the format "Text", which holds when a cell is edited. Style 2 is bold too.
    const std::vector<std::pair<QString, QString>> frame{
        {"xl/styles.xml",
         QString(
             R"(<styleSheet xmlns="%1spreadsheetml/2006/main"><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
             R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill>)"
             R"(<fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders>)"
             R"(<cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3"><xf/><xf numFmtId="49" applyNumberFormat="1"/>)"
             R"(<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs></styleSheet>)")
             .arg(openXml)},
        {"xl/_rels/workbook.xml.rels", links(parts)},
        {"xl/workbook.xml",
         QString(
             R"(<workbook xmlns="%1spreadsheetml/2006/main" xmlns:r="%1officeDocument/2006/relationships"><sheets>%2</sheets></workbook>)")
             .arg(openXml, list)},
        {"_rels/.rels", links(link("book", "officeDocument", "xl/workbook.xml"))},
        {"[Content_Types].xml",
         QString(R"(<Types xmlns="%1package/2006/content-types">)"
                 R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                 R"(<Default Extension="xml" ContentType="application/xml"/>%2</Types>)")
             .arg(openXml, types)}};
    for (const auto& [name, xml] : frame) {
        entries.emplace(entries.begin(), name, xmlDeclaration + xml.toUtf8());
    }
    return zipOf(entries, progress.part(0.5));
}

} // namespace chronoscope::io
