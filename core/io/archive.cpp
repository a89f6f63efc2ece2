#include "core/io/archive.h"

#include <QFileInfo>
#include <QXmlStreamReader>

#include <quazip/quazip.h>
#include <quazip/quazipfile.h>

namespace chronoscope::io {
namespace {

class Archive {
public:
    Archive(const QString& path, Progress progress)
        : zip_(path), file_{QFileInfo(path).fileName()}, progress_(progress) {
        if (!zip_.open(QuaZip::mdUnzip)) {
            throw damaged();
        }
        for (const QuaZipFileInfo64& entry : zip_.getFileInfoList64()) {
            sizes_[entry.name] = entry.uncompressedSize;
        }
    }

    [[nodiscard]] const TextFile& file() const { return file_; }
    [[nodiscard]] const std::map<QString, quint64>& sizes() const { return sizes_; }
    [[nodiscard]] InputError damaged() const {
        return file_.error(Io::tr("the file is cut off or damaged. Download or copy it again."));
    }

    void read(const QString& name, const std::function<void(QIODevice&)>& use) {
        QuaZipFile entry(&zip_);
        if (!sizes_.contains(name) || !zip_.setCurrentFile(name) || !entry.open(QIODevice::ReadOnly)) {
            throw damaged();
        }
        file_.checkSize(static_cast<qsizetype>(std::min<quint64>(sizes_[name], 2 * maxTextBytes)));
        use(entry);
        entry.close();
        if (entry.getZipError() != UNZ_OK) {
            throw damaged();
        }
    }

    /// Calls `visit` at the start of every element.
    void readXml(const QString& name, const std::function<void(QXmlStreamReader&)>& visit) {
        read(name, [&](QIODevice& entry) {
            QXmlStreamReader xml(&entry);
            while (!xml.atEnd()) {
                if (xml.readNext() == QXmlStreamReader::StartElement) {
                    progress_.advance(0);
                    visit(xml);
                }
            }
            if (xml.hasError()) {
                throw damaged();
            }
        });
    }

private:
    QuaZip zip_;
    TextFile file_;
    Progress progress_;
    std::map<QString, quint64> sizes_;
};

/// Each worksheet's name and the entry that holds it.
std::vector<std::pair<QString, QString>> worksheetsOf(Archive& workbook) {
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

QStringList sharedStringsOf(Archive& workbook) {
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

/// From 0, for a reference such as "AB12".
qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        column = letter.isUpper() ? 26 * column + letter.unicode() - 'A' + 1 : column;
    }
    return column - 1;
}

QByteArray worksheetText(Archive& workbook, const QString& entry) {
    constexpr qsizetype excelRows = 1 << 20;
    constexpr qsizetype excelColumns = 1 << 14;
    const QStringList strings = sharedStringsOf(workbook);
    struct Line {
        QByteArray text;
        qsizetype tabs = 0;
    };
    std::vector<Line> lines(1);
    qsizetype column = -1;
    qsizetype widest = 0;
    qsizetype bytes = 0;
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
        } else if (xml.name() == u"v" || xml.name() == u"t") {
            const QString content = xml.readElementText();
            const QByteArray cell = (isShared ? strings.value(content.toInt()) : content).simplified().toUtf8();
            Line& line = lines.back();
            line.text += QByteArray(std::max<qsizetype>(column - line.tabs, 0), '\t') + cell;
            line.tabs = std::max(line.tabs, column);
            widest = std::max(widest, line.tabs);
            bytes += cell.size();
            workbook.file().checkSize(bytes + widest * std::ssize(lines));
        }
    });
    QByteArray text;
    for (const Line& line : lines) {
        text += line.text + QByteArray(line.text.isEmpty() ? 0 : widest - line.tabs, '\t') + '\n';
    }
    return text;
}

} // namespace

TextFile readArchive(const QString& path, const QString& worksheet, Progress progress) {
    Archive archive(path, progress);
    TextFile file = archive.file();
    if (archive.sizes().empty()) {
        throw archive.damaged();
    }
    if (!archive.sizes().contains("xl/workbook.xml")) {
        const QString largest =
            std::ranges::max_element(archive.sizes(), {}, [](const auto& entry) { return entry.second; })->first;
        archive.read(largest, [&](QIODevice& entry) {
            file.fill([&](std::span<char> buffer) { return entry.read(buffer.data(), std::ssize(buffer)); }, progress);
        });
        file.part = archive.sizes().size() > 1 ? largest : QString();
        return file;
    }
    const auto sheets = worksheetsOf(archive);
    const auto chosen =
        worksheet.isEmpty()
            ? std::ranges::max_element(sheets, {}, [&](const auto& sheet) { return archive.sizes().at(sheet.second); })
            : std::ranges::find_if(
                  sheets, [&](const auto& sheet) { return sheet.first.compare(worksheet, Qt::CaseInsensitive) == 0; });
    if (chosen == sheets.end()) {
        QStringList names;
        std::ranges::transform(sheets, std::back_inserter(names), [](const auto& sheet) { return sheet.first; });
        throw file.error(
            Io::tr("it has no worksheet %1. Choose among: %2.").arg(inQuotes(worksheet), names.join(", ")));
    }
    file.utf8 = worksheetText(archive, chosen->second);
    file.part = sheets.size() > 1 ? chosen->first : QString();
    return file;
}

} // namespace chronoscope::io
