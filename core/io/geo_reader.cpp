#include "core/io/geo_reader.h"

#include "core/io/csv_writer.h"
#include "core/io/delimited.h"
#include "core/io/gene_names_reader.h"
#include "core/io/timed_text.h"

#include <QRegularExpression>

namespace chronoscope::io {
namespace {

struct EmbeddedTable {
    QString sample; ///< In a family file, whose table it is.
    TextFile text;
};

/// One pass over the file's own lines, which set the tables aside. These refer to the file.
class GeoFile {
public:
    explicit GeoFile(const TextFile& file) {
        const QByteArray& text = file.utf8;
        qsizetype line = 1;
        for (qsizetype start = 0; start < text.size(); ++line) {
            const qsizetype end = (text.indexOf('\n', start) + text.size() + 1) % (text.size() + 1);
            const QString entry = QString::fromUtf8(text.sliced(start, end - start)).trimmed();
            start = std::min(end + 1, text.size());
            if (!entry.startsWith(u'!') || !entry.endsWith("_table_begin")) {
                take(entry);
                continue;
            }
            const qsizetype stop = text.indexOf(entry.chopped(5).toUtf8() + "end", start);
            if (stop < 0) {
                throw file.errorAt(
                    line, Io::tr("this table has no end, so the file seems to be cut off. Download it again."));
            }
            const QByteArray body = QByteArray::fromRawData(text.constData() + start, stop - start);
            const TextFile table{.name = file.name, .utf8 = body, .linesBefore = line, .mapping = file.mapping};
            if (entry.startsWith("!platform")) {
                platform = table;
            } else if (body.count('\n') > 1) {
                tables.push_back({current_.value(0), table});
            }
            line += body.count('\n');
            start = stop;
        }
    }

    std::vector<EmbeddedTable> tables;
    std::optional<TextFile> platform;
    QStringList samples;
    QStringList supplements;
    std::map<QString, std::map<QString, QString>> facts; ///< By heading, then by sample.

private:
    void take(const QString& entry) {
        static const QRegularExpression keyed(R"(^([!^]\w+)(?: = |\t)(.*)$)");
        const auto match = keyed.match(entry);
        const QString key = match.captured(1).toLower();
        const QStringList values = match.captured(2).remove(u'"').split(u'\t');
        if (key == "!series_supplementary_file") {
            supplements << values.front().section(u'/', -1);
        } else if (key == "^sample" || key == "!sample_geo_accession") {
            current_ = values;
            samples << values;
            note("title",
                 std::exchange(titles_, {})); // A series matrix gives its titles before it says whose they are.
        } else if (key == "!sample_title" || key == "!subset_description") {
            titles_ = values;
        } else if (key == "!sample_characteristics_ch1") {
            // A sample that lacks a characteristic shifts its later ones up, so each cell goes by its own key.
            for (qsizetype i = 0; i < std::min(values.size(), current_.size()); ++i) {
                if (values[i].contains(u':')) {
                    facts[values[i].section(u':', 0, 0).trimmed()][current_[i]] = values[i].section(u':', 1).trimmed();
                }
            }
        } else if (key == "!sample_description" && !facts["description"].contains(current_.value(0))) {
            note("description", values);
        } else if (key == "!subset_sample_id") {
            current_ = values.front().split(u',');
        } else if (key == "!subset_type") {
            note(values.front(), QStringList(current_.size(), titles_.value(0)));
        }
    }

    void note(const QString& heading, const QStringList& values) {
        for (qsizetype i = 0; i < std::min(values.size(), current_.size()); ++i) {
            facts[heading][current_[i]] = values[i];
        }
    }

    QStringList current_;
    QStringList titles_;
};

/// As a sheet that a user could have written, so that it is understood in the same way.
NamedSheet sheetOf(const GeoFile& geo, const std::vector<std::string>& samples, const QString& name) {
    ResultTable sheet{.columns = {{"sample", {}, Texts{samples}}}};
    for (const auto& [heading, ofSample] : geo.facts) {
        Texts cells;
        bool allTimes = true;
        for (const std::string& sample : samples) {
            const auto found = ofSample.find(toQString(sample));
            cells.values.push_back(found == ofSample.end() ? std::string() : found->second.toStdString());
            allTimes = allTimes && parseTime(toQString(cells.values.back()));
        }
        const bool misleads = !allTimes && (heading.startsWith("time", Qt::CaseInsensitive) ||
                                            heading.startsWith("age", Qt::CaseInsensitive));
        sheet.columns.push_back({(misleads ? "stated " + heading : heading).toStdString(), {}, std::move(cells)});
    }
    return readSampleSheet({name, toCsv(sheet)});
}

} // namespace

bool isGeo(const TextFile& file) {
    return std::ranges::any_of(std::array{"^DATABASE", "!Series_", "^Annotation", "^PLATFORM"},
                               [&](const char* start) { return file.utf8.startsWith(start); });
}

std::optional<TextFile> platformTable(const TextFile& file) {
    return isGeo(file) ? GeoFile(file).platform : std::nullopt;
}

std::optional<TextFile> firstValueTable(const TextFile& file) {
    const auto tables = isGeo(file) ? GeoFile(file).tables : std::vector<EmbeddedTable>();
    return tables.empty() ? std::nullopt : std::optional(tables.front().text);
}

QString whereValuesAre(const TextFile& file) {
    if (!isGeo(file)) {
        return {};
    }
    const GeoFile geo(file);
    return geo.supplements.isEmpty() || !geo.tables.empty()
               ? QString()
               : Io::tr("this GEO series has no values in its table. They are in its supplementary file, %1. Open that "
                        "as the table; this file can be the sheet of its %2 samples.")
                     .arg(geo.supplements.join(", "),
                          QString::number(QSet(geo.samples.begin(), geo.samples.end()).size()));
}

std::optional<NamedSheet> readGeoSamples(const TextFile& file) {
    if (!isGeo(file)) {
        return std::nullopt;
    }
    GeoFile geo(file);
    geo.samples.removeDuplicates();
    std::vector<std::string> samples;
    std::ranges::transform(geo.samples, std::back_inserter(samples),
                           [](const QString& name) { return name.toStdString(); });
    return samples.empty() ? std::nullopt : std::optional(sheetOf(geo, samples, file.name));
}

std::optional<ExpressionReading> readGeo(const TextFile& file, const ReadOptions& options, Progress progress) {
    if (!isGeo(file)) {
        return std::nullopt;
    }
    const GeoFile geo(file);
    if (geo.tables.empty()) {
        throw file.error(geo.supplements.isEmpty() ? Io::tr("this GEO file holds no expression values. If it describes "
                                                            "a platform, open it as gene names or as a gene map.")
                                                   : whereValuesAre(file));
    }
    ExpressionReading reading;
    std::vector<ExpressionTable> tables;
    for (const EmbeddedTable& embedded : geo.tables) {
        reading =
            readDelimitedExpression(embedded.text, options, progress.part(1 / static_cast<double>(geo.tables.size())));
        ExpressionTable& table = tables.emplace_back(std::move(reading.table));
        if (const auto value = std::ranges::find(table.samples, "VALUE"); value != table.samples.end()) {
            table.values = table.values.col(value - table.samples.begin()).eval();
            table.samples = {embedded.sample.toStdString()};
        }
    }
    reading.table = joinTables(std::move(tables), QStringList(std::ssize(geo.tables), file.name));
    if (geo.tables.size() > 1) {
        reading.merged = {};
    }
    try {
        reading.names = geo.platform ? readGeneNames(*geo.platform) : std::move(reading.names);
    } catch (const InputError&) {
        reading.notes << Io::tr("Its platform gives no gene symbols.");
    }
    reading.sheet = sheetOf(geo, reading.table.samples, file.name);
    return reading;
}

} // namespace chronoscope::io
