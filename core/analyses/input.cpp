#include "core/analyses/input.h"

#include "core/analyses/wording.h"
#include "core/io/expression_reader.h"
#include "core/io/gene_lists_reader.h"
#include "core/io/gene_map_reader.h"
#include "core/io/gene_names_reader.h"
#include "core/io/growth_reader.h"
#include "core/io/operon_reader.h"
#include "core/io/phases_reader.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

#include <QDirIterator>

namespace chronoscope {
namespace {

ScaledTable parseExpression(const std::vector<io::TextFile>& files, const io::ReadOptions& options, QStringList& notes,
                            Progress progress) {
    std::optional<io::NamedSheet> ownSheet;
    std::vector<ExpressionTable> tables;
    QStringList names;
    std::optional<Scale> scale;
    for (const io::TextFile& file : files) {
        auto reading = io::readExpression(file, options, progress.part(1 / static_cast<double>(files.size())));
        const Scale own = reading.scale.value_or(detectScale(reading.table.values));
        if (scale && (own == Scale::Log) != (*scale == Scale::Log)) {
            throw InputError(
                Words::tr(
                    "Only one of %1 and %2 holds logarithms, so they cannot be one table. Analyse them one at a time.")
                    .arg(names.front(), file.name));
        }
        scale = !scale || *scale == own ? own : Scale::Linear;
        tables.push_back(std::move(reading.table));
        ownSheet = files.size() == 1 ? std::move(reading.sheet) : std::nullopt;
        names << file.name;
        for (const QString& note : std::as_const(reading.notes)) {
            notes << file.name + ": " + note;
        }
    }
    return {std::make_shared<ExpressionTable>(io::joinTables(std::move(tables), names)), scale.value_or(Scale::Linear),
            std::nullopt, std::move(ownSheet)};
}

Input parse(Role role, const std::vector<io::TextFile>& files, const io::ReadOptions& options, Progress progress) {
    Input input;
    for (const io::TextFile& file : files) {
        input.sources.push_back({file.name});
        if (!file.part.isEmpty() && options.worksheet.isEmpty()) {
            input.notes << Words::tr("%1: its largest part, %2, was read.").arg(file.name, inQuotes(file.part));
        }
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
    }
    return input;
}

/// A folder stands for the quantifiers' files anywhere in it or, if it has none, for all the files directly in it.
QStringList filesAmong(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        QStringList found;
        const auto collect = [&](const QStringList& patterns, QDirIterator::IteratorFlags depth) {
            for (QDirIterator entries(path, patterns, QDir::Files, depth); entries.hasNext();) {
                found << entries.next();
            }
        };
        collect({"quant.sf", "abundance.tsv", "*.genes.results", "*ReadsPerGene.out.tab"},
                QDirIterator::Subdirectories);
        if (found.isEmpty()) {
            collect({}, {});
        }
        found.sort();
        files << (found.isEmpty() ? QStringList{path} : found);
    }
    return files;
}

QString describeTimes(const SampleSheet& sheet) {
    const std::vector<double> times = distinctValues(sheet.times());
    if (times.size() < 2) {
        return {};
    }
    return u'\n' +
           Words::tr("%L1 times, %2").arg(times.size()).arg(timeRangeText({times.front(), times.back()}, sheet.unit));
}

} // namespace

RoleInfo infoOf(Role role) {
    switch (role) {
    case Role::Reference:
        return {"reference", Words::tr("Reference"),
                Words::tr("The time course: genes in rows, samples of known time in columns."), Role::ReferenceSheet};
    case Role::ReferenceSheet:
        return {"reference-sheet", Words::tr("Reference sheet"),
                Words::tr("The reference’s times, if its column names do not give them: columns “sample” and “time”.")};
    case Role::Samples:
        return {"samples", Words::tr("Samples"), Words::tr("Your samples: genes in rows, samples in columns."),
                Role::SamplesSheet};
    case Role::SamplesSheet:
        return {
            "samples-sheet", Words::tr("Sample sheet"),
            Words::tr(
                "What was recorded about the samples: a column “sample”, and any of “time”, “phase” and “condition”.")};
    case Role::Phases:
        return {"phases", Words::tr("Phases"),
                Words::tr("Named stretches of the course: columns “phase”, “start” and “end”.")};
    case Role::Estimates:
        return {"estimates", Words::tr("Estimated times"),
                Words::tr("The times.csv of samples that were placed in time.")};
    case Role::Growth:
        return {"growth", Words::tr("Growth curves"),
                Words::tr("Optical densities of the reference’s cultures: a column “time”, and one for each culture. "
                          "Phases are proposed from them.")};
    case Role::Operons:
        return {"operons", Words::tr("Operons"), Words::tr("A table of operons. One gene of each is used.")};
    case Role::GeneNames:
        return {"gene-names", Words::tr("Gene names"), Words::tr("A symbol or product for each gene identifier.")};
    case Role::GeneMap:
        return {"gene-map", Words::tr("Gene map"),
                Words::tr("Two columns that give each probe, transcript or locus tag its gene or ortholog, or a GEO "
                          "platform. Rows are renamed by it.")};
    case Role::GeneLists:
        return {"gene-lists", Words::tr("Gene lists"), Words::tr("A gene on each line, or columns “list” and “gene”.")};
    }
    Q_UNREACHABLE();
}

std::vector<ScaleInfo> allScales() {
    return {{Scale::Counts, "counts", Words::tr("Read counts")},
            {Scale::Linear, "linear", Words::tr("Linear")},
            {Scale::Log, "log", Words::tr("Logarithmic")}};
}

ScaleInfo infoOf(Scale scale) {
    const auto scales = allScales();
    return *std::ranges::find(scales, scale, &ScaleInfo::scale);
}

QString Input::name() const {
    QStringList names;
    std::ranges::transform(sources, std::back_inserter(names), &Source::name);
    return names.size() > 3 ? Words::tr("%1 and %2 more files").arg(names.front()).arg(names.size() - 1)
                            : names.join(", ");
}

InputPtr parseInput(Role role, const std::vector<io::TextFile>& files, Progress progress) {
    return std::make_shared<Input>(parse(role, files, {}, progress));
}

InputPtr readInput(Role role, const QStringList& given, Progress progress, const io::ReadOptions& options) {
    const QStringList paths = infoOf(role).sheet ? filesAmong(given) : given;
    Input input;
    QStringList checksums;
    parallelFor(2, {}, [&](Index task) {
        if (task == 1) {
            std::ranges::transform(paths, std::back_inserter(checksums), io::checksumOf);
            return;
        }
        std::vector<io::TextFile> files;
        for (const QString& path : paths) {
            files.push_back(
                io::readTextFile(path, options.worksheet, progress.part(0.4 / static_cast<double>(paths.size()))));
        }
        input = parse(role, files, options, progress.part(0.6));
    });
    for (qsizetype i = 0; i < paths.size(); ++i) {
        input.sources[i].path = paths[i];
        input.sources[i].checksum = checksums[i];
    }
    return std::make_shared<Input>(std::move(input));
}

InputPtr withScale(const Input& expression, std::optional<Scale> scale) {
    auto changed = std::make_shared<Input>(expression);
    std::get<ScaledTable>(changed->content).chosen = scale;
    return changed;
}

namespace {

Dataset datasetOf(const Inputs& inputs, Role role, io::BareNumbers bareNumbers) {
    const ScaledTable& scaled = *inputs.get<ScaledTable>(role);
    const auto& names = scaled.table->samples;
    SampleSheet sheet = io::sheetFromNames(names, bareNumbers);
    if (scaled.ownSheet) {
        sheet = io::joinSheet(*scaled.ownSheet, names, std::move(sheet));
    }
    if (const auto* stated = inputs.get<io::NamedSheet>(infoOf(role).sheet.value())) {
        sheet = io::joinSheet(*stated, names, std::move(sheet));
    }
    return {*scaled.table, std::move(sheet), scaled.scale()};
}

} // namespace

Dataset Inputs::dataset(Role role) const {
    return datasetOf(*this, role, role == Role::Reference ? io::BareNumbers::AreTimes : io::BareNumbers::AreLabels);
}

Dataset Inputs::course(Role role) const {
    return datasetOf(*this, role, io::BareNumbers::AreTimes);
}

const GeneNames* Inputs::geneNames(Role role) const {
    const auto* stated = get<GeneNames>(Role::GeneNames);
    return stated != nullptr ? stated : get<ScaledTable>(role)->ownNames.get();
}

Inputs Inputs::only(const std::vector<Role>& roles) const {
    Inputs kept = *this;
    std::erase_if(kept.byRole, [&](const auto& entry) { return std::ranges::count(roles, entry.first) == 0; });
    return kept;
}

Index Inputs::unlistedSamples(Role role) const {
    const auto* sheet = get<io::NamedSheet>(infoOf(role).sheet.value());
    if (sheet == nullptr) {
        return 0;
    }
    return std::ranges::count_if(io::rowsInSheet(*sheet, get<ScaledTable>(role)->table->samples),
                                 [](const auto& row) { return !row.has_value(); });
}

QString Inputs::describe(Role role) const {
    const auto& content = find(role)->content;
    if (const auto* scaled = std::get_if<ScaledTable>(&content)) {
        return Words::tr("%1 × %2").arg(genesText(scaled->table->values.rows()),
                                        samplesText(scaled->table->values.cols())) +
               describeTimes(dataset(role).sheet);
    }
    if (const auto* sheet = std::get_if<io::NamedSheet>(&content)) {
        return samplesText(std::ssize(sheet->samples));
    }
    if (const auto* phases = std::get_if<Phases>(&content)) {
        return Words::tr("Phases: %L1").arg(phases->intervals.size());
    }
    if (const auto* growth = std::get_if<GrowthCurves>(&content)) {
        return Words::tr("Cultures: %L1, read from %2")
            .arg(growth->cultures.size())
            .arg(timeRangeText({growth->times.front(), growth->times.back()}, growth->unit));
    }
    if (const auto* operons = std::get_if<Operons>(&content)) {
        return Words::tr("Operons: %L1").arg(operons->members.size());
    }
    if (const auto* map = std::get_if<GeneMap>(&content)) {
        return Words::tr("Pairs: %L1").arg(map->from.size());
    }
    if (const auto* genes = std::get_if<GeneLists>(&content)) {
        return genes->lists.size() == 1 ? genesText(std::ssize(genes->lists.front().genes))
                                        : Words::tr("Lists: %L1").arg(genes->lists.size());
    }
    return genesText(std::ssize(std::get<GeneNames>(content).entries));
}

} // namespace chronoscope
