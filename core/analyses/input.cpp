#include "core/analyses/input.h"

#include "core/analyses/annotate/saved_reference.h"
#include "core/analyses/columns.h"
#include "core/analyses/import_options.h"
#include "core/analyses/wording.h"
#include "core/io/annotations_reader.h"
#include "core/io/csv_writer.h"
#include "core/io/expression_reader.h"
#include "core/io/gene_lists_reader.h"
#include "core/io/gene_map_reader.h"
#include "core/io/gene_names_reader.h"
#include "core/io/geo_reader.h"
#include "core/io/growth_reader.h"
#include "core/io/obo_reader.h"
#include "core/io/operon_reader.h"
#include "core/io/phases_reader.h"
#include "core/numeric/parallel.h"
#include "core/stats/scale.h"

#include <QDirIterator>

#include <set>

namespace chronoscope {
namespace {

/// The files' own sheets as one, if all have one.
std::optional<io::NamedSheet> joinedSheets(const std::vector<io::ExpressionReading>& readings) {
    io::NamedSheet all;
    for (const io::ExpressionReading& reading : readings) {
        if (!reading.sheet) {
            return std::nullopt;
        }
        all.sheet.unit = all.sheet.unit == TimeUnit::Unstated ? reading.sheet->sheet.unit : all.sheet.unit;
        all.hasTimes = all.hasTimes || reading.sheet->hasTimes;
        all.samples.append_range(reading.sheet->samples);
        all.sheet.records.append_range(reading.sheet->sheet.in(all.sheet.unit).records);
    }
    return all;
}

/// Files that are each a course may be experiments that were never meant to be one table, so what stands in the way of
/// that is kept for the analyses that mind.
void keepOrigins(const QStringList& files, std::vector<ExpressionTable>& tables, const std::vector<Scale>& scales,
                 ScaledTable& scaled) {
    constexpr std::size_t shortestCourse = 4;
    if (tables.size() < 2 ||
        std::ranges::any_of(tables, [](const auto& one) { return one.samples.size() < shortestCourse; })) {
        if (!scaled.conflict.isEmpty()) {
            throw InputError(scaled.conflict);
        }
        return;
    }
    std::set<std::string> taken;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        ScaledTable::Origin origin{files[static_cast<qsizetype>(i)], scales[i], tables[i].samples};
        if (const auto same = std::ranges::find_first_of(origin.samples, taken); same != origin.samples.end()) {
            scaled.conflict =
                Words::tr("%1 and an earlier file both have a sample named %2. Give each sample its own name.")
                    .arg(origin.file, inQuotes(*same));
            origin.prefix = utf8(QString("(%1) ").arg(i + 1));
        }
        for (std::string& name : tables[i].samples) {
            taken.insert(name.insert(0, origin.prefix));
        }
        scaled.origins.push_back(std::move(origin));
    }
}

ScaledTable parseExpression(const std::vector<io::TextFile>& files, const io::ReadOptions& options, QStringList& notes,
                            Progress progress) {
    std::vector<io::ExpressionReading> readings(files.size());
    parallelFor(std::ssize(files), {}, [&](Index i) {
        readings[i] = io::readExpression(files[i], options, progress.part(1 / static_cast<double>(files.size())));
    });
    std::vector<ExpressionTable> tables;
    QStringList names;
    QStringList said;
    std::optional<Scale> scale;
    std::vector<Scale> scales;
    QString conflict;
    for (io::ExpressionReading& reading : readings) {
        const QString& name = files[tables.size()].name;
        const Scale own = reading.scale ? *reading.scale : detectScale(reading.table.values);
        if (scale && (own == Scale::Log) != (*scale == Scale::Log)) {
            conflict =
                Words::tr(
                    "Only one of %1 and %2 holds logarithms, so they cannot be one table. Analyse them one at a time.")
                    .arg(names.front(), name);
        }
        scales.push_back(own);
        scale = !scale || *scale == own ? own : Scale::Linear;
        tables.push_back(std::move(reading.table));
        names << name;
        for (const QString& note : std::as_const(reading.notes)) {
            if (!said.contains(note)) {
                said << note;
                notes << name + ": " + note;
            }
        }
    }
    ScaledTable scaled{
        .detected = scale.value_or(Scale::Linear), .ownSheet = joinedSheets(readings), .conflict = conflict};
    keepOrigins(names, tables, scales, scaled);
    ExpressionTable table = io::joinTables(std::move(tables), names);
    if (options.shortNames && !scaled.ownSheet && scaled.conflict.isEmpty()) {
        table.samples = io::shortenedNames(table.samples);
        for (auto name = table.samples.begin(); ScaledTable::Origin& origin : scaled.origins) {
            std::ranges::generate(origin.samples, [&] { return *name++; });
        }
    }
    if (std::ranges::any_of(table.samples, io::statesWindow)) {
        notes << Words::tr("%1: a window of time in a name stands for its middle.").arg(names.front());
    }
    scaled.table = std::make_shared<ExpressionTable>(std::move(table));
    if (!readings.front().names.entries.empty()) {
        scaled.ownNames = std::make_shared<GeneNames>(std::move(readings.front().names));
    }
    if (readings.size() == 1 && !readings.front().merged.genes.empty()) {
        scaled.merged = std::make_shared<io::MergedRows>(std::move(readings.front().merged));
    }
    return scaled;
}

void applyCorrections(Input& expression, const Settings& corrections) {
    const ImportOptions options = importOptionsOf(corrections);
    auto& scaled = std::get<ScaledTable>(expression.content);
    scaled.chosen = options.scale;
    scaled.naming = options.naming;
    expression.corrections = withoutDefaults(corrections);
}

Input parse(Role role, const std::vector<io::TextFile>& files, const io::ReadOptions& options, Progress progress) {
    Input input;
    for (const io::TextFile& file : files) {
        input.sources.push_back({file.name});
        if (!file.part.isEmpty() && options.worksheet.isEmpty()) {
            input.notes << Words::tr("%1: its largest part, %2, was read.").arg(file.name, inQuotes(file.part));
        }
    }
    if (!infoOf(role).sheet) {
        input.text = QByteArray(files.front().utf8.constData(), files.front().utf8.size()); // It may be mapped.
    }
    switch (role) {
    case Role::Reference:
    case Role::Samples:
        input.content = parseExpression(files, options, input.notes, progress);
        break;
    case Role::ReferenceSheet:
    case Role::SamplesSheet:
    case Role::Estimates:
        input.content = io::readSampleSheet(files.front());
        if (const QString remark = io::whereValuesAre(files.front()); !remark.isEmpty()) {
            input.notes << files.front().name + ": " + remark;
        }
        break;
    case Role::Phases:
        input.content = io::readPhases(files.front());
        break;
    case Role::Growth:
        input.content = io::readGrowthCurves(files.front());
        break;
    case Role::Operons:
        input.content = io::readOperons(files.front());
        break;
    case Role::GeneNames:
        input.content = io::readGeneNames(files.front());
        break;
    case Role::GeneMap:
        input.content = io::readGeneMap(files.front());
        break;
    case Role::GeneLists:
        input.content = io::readGeneLists(files.front());
        break;
    case Role::Annotations:
        input.content = io::readAnnotations(files.front(), input.notes, progress);
        break;
    case Role::Ontology:
        input.content = io::readOntology(files.front(), input.notes, progress);
        break;
    }
    return input;
}

} // namespace

QString Input::name() const {
    QStringList names;
    std::ranges::transform(sources, std::back_inserter(names), &Source::name);
    return names.size() > 3 ? Words::tr("%1 and %2 more files").arg(names.front()).arg(names.size() - 1)
                            : names.join(", ");
}

QStringList filesAmong(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
            if (const QString entry = entries.next(); io::isQuantifierResult(entries.fileName())) {
                found << entry;
            }
        }
        if (found.isEmpty()) {
            std::ranges::transform(QDir(path).entryInfoList(QDir::Files), std::back_inserter(found),
                                   &QFileInfo::filePath);
        }
        found.sort();
        files << (found.isEmpty() ? QStringList{path} : found);
    }
    return files;
}

InputPtr parseInput(Role role, const std::vector<io::TextFile>& files, Progress progress) {
    return std::make_shared<Input>(parse(role, files, {}, progress));
}

InputPtr readInput(Role role, const QStringList& given, Progress progress, const Settings& corrections) {
    const ImportOptions options = importOptionsOf(corrections);
    const QStringList paths = infoOf(role).sheet ? filesAmong(given) : given;
    Input input;
    QStringList checksums;
    parallelFor(2, {}, [&](Index task) {
        if (task == 1) {
            std::ranges::transform(paths, std::back_inserter(checksums),
                                   [&](const QString& path) { return io::checksumOf(path, progress); });
            return;
        }
        if (infoOf(role).sheet && paths.size() == 1 && QFileInfo(paths.front()).suffix() == annotate::referenceSuffix) {
            input = annotate::readSavedReference(paths.front(), progress);
            return;
        }
        std::vector<io::TextFile> files;
        for (const QString& path : paths) {
            const Progress share = progress.part(0.4 / static_cast<double>(paths.size()));
            std::ranges::move(infoOf(role).sheet ? io::readTextFiles(path, options.worksheet, share)
                                                 : std::vector{io::readTextFile(path, options.worksheet, share)},
                              std::back_inserter(files));
        }
        input = parse(role, files, options, progress.part(0.6));
    });
    input.sources.resize(paths.size()); // A zip is one source, however many files it holds.
    for (qsizetype i = 0; i < paths.size(); ++i) {
        input.sources[i].name = QFileInfo(paths[i]).fileName();
        input.sources[i].path = QFileInfo(paths[i]).absoluteFilePath();
        input.sources[i].checksum = checksums[i];
    }
    if (infoOf(role).sheet) {
        applyCorrections(input, corrections);
    }
    return std::make_shared<Input>(std::move(input));
}

InputPtr inputOfTable(Role role, const QString& name, const ResultTable& table) {
    return parseInput(role, {{name, io::toCsv(table)}});
}

InputPtr inputOfPhases(const QString& name, const Phases& phases) {
    const auto& all = phases.intervals;
    return inputOfTable(
        Role::Phases, name,
        {.columns = {{"phase", {}, textsOf(all, &Phase::name)},
                     {"start", {}, numbersOf(all, &Phase::start)},
                     {"end", {}, numbersOf(all, &Phase::end)},
                     {"unit", {}, Texts{std::vector(all.size(), std::string(symbolOf(phases.unit)))}}}});
}

InputPtr inputOfLists(const QString& name, const GeneLists& lists) {
    Texts names;
    Texts genes;
    const auto add = [&](const GeneList& list) {
        names.values.resize(names.values.size() + list.genes.size(), list.name);
        genes.values.append_range(list.genes);
    };
    std::ranges::for_each(lists.lists, add);
    add({"background", lists.background});
    return inputOfTable(Role::GeneLists, name, {.columns = {{"list", {}, names}, {"gene", {}, genes}}});
}

InputPtr withCorrections(const Input& expression, const Settings& corrections) {
    auto changed = std::make_shared<Input>(expression);
    applyCorrections(*changed, corrections);
    return changed;
}

InputPtr withScale(const Input& expression, std::optional<Scale> scale) {
    Settings corrections = expression.corrections;
    corrections["scale"] = scale ? infoOf(*scale).code : "auto";
    return withCorrections(expression, corrections);
}

} // namespace chronoscope
