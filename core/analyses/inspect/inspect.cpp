#include "core/analyses/inspect/inspect.h"

#include "core/analyses/columns.h"
#include "core/analyses/example_files.h"
#include "core/analyses/import_options.h"
#include "core/analyses/inspect/first_look.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::inspect {
namespace {

/// The inputs with the table as its file has it, before any map or exclusion.
Inputs asInTheFile(Inputs inputs) {
    auto whole = std::make_shared<Input>(*inputs.find(Role::Samples));
    auto& scaled = std::get<ScaledTable>(whole->content);
    scaled.table = scaled.asRead ? std::exchange(scaled.asRead, nullptr) : scaled.table;
    inputs.byRole[Role::Samples] = whole;
    return inputs;
}

ResultTable samplesTable(const FirstLook& look, const Dataset& whole) {
    const auto& records = whole.sheet.records;
    const auto values = whole.table.values.array();
    std::vector<SampleCheck> checks;
    auto kept = look.checks.begin();
    std::ranges::transform(records, std::back_inserter(checks), [&](const SampleRecord& record) {
        return record.exclusion.empty() ? *kept++ : SampleCheck();
    });
    const auto nearest = [&](const SampleCheck& check) {
        return check.nearest < 0 ? std::string() : look.data.table.samples[check.nearest];
    };
    ResultTable table{"samples",
                      Subject::Sample,
                      0,
                      {{"sample", utf8(Words::tr("Sample")), Texts{whole.table.samples}},
                       {"time", withUnit(Words::tr("Time"), whole.sheet.unit), Numbers{whole.sheet.times()}},
                       {"unit", {}, Texts{std::vector(records.size(), std::string(symbolOf(whole.sheet.unit)))}},
                       {"replicate", utf8(Words::tr("Replicate")), textsOf(records, &SampleRecord::replicate)},
                       {"condition", utf8(Words::tr("Condition")), textsOf(records, &SampleRecord::condition)},
                       {"phase", utf8(Words::tr("Phase")), textsOf(records, &SampleRecord::phase)},
                       {"total", whole.scale == Scale::Log ? std::string() : utf8(Words::tr("Total")),
                        Numbers{toStdVector(values.isNaN().select(0, values).colwise().sum()), 0}},
                       {"missing", utf8(Words::tr("Missing")),
                        Numbers{toStdVector(values.isNaN().colwise().count().cast<double>()), 0}},
                       {"suspect", utf8(Words::tr("Suspect")),
                        termsOf(checks, &SampleCheck::verdict,
                                {{}, {"outlier", utf8(Words::tr("Outlier"))}, {"swap", utf8(Words::tr("Swapped?"))}})},
                       {"nearest", utf8(Words::tr("Most like")), textsOf(checks, nearest)},
                       {"correlation", "r", numbersOf(checks, &SampleCheck::correlation, 3)},
                       {"exclude", utf8(Words::tr("Excluded")), textsOf(records, &SampleRecord::exclusion)}},
                      {"sample", "suspect", "exclude"}};
    hideEmptyColumns(table);
    return table;
}

/// The listed genes or else all, the most variable first.
ResultTable spreadTable(const FirstLook& look) {
    Indices rows = look.listedGenes;
    if (rows.empty()) {
        Vector rank = -look.geneSpreads;
        rank(look.variableGenes).array() -= 1e6;
        rows = ascendingOrder(rank);
    }
    ResultTable table{"genes",
                      Subject::Gene,
                      0,
                      {{"gene", utf8(Words::tr("Gene")), Texts{pick(look.data.table.genes, rows)}},
                       {"mean", utf8(Words::tr("Mean")), Numbers{toStdVector(look.geneMeans(rows))}},
                       {"sd", utf8(Words::tr("SD")), Numbers{toStdVector(look.geneSpreads(rows))}}},
                      {"gene", "symbol"}};
    addGeneNames(table, look.inputs.geneNames(Role::Samples));
    hideEmptyColumns(table);
    return table;
}

QStringList findings(const FirstLook& look) {
    const auto judged = [&](SampleCheck::Verdict verdict) {
        return pick(look.data.table.samples, indicesWhere(look.sampleCount(), [&](Index sample) {
                        return look.checks[sample].verdict == verdict;
                    }));
    };
    QStringList found;
    if (const auto doubt = look.inputs.openDoubt(Role::Samples)) {
        found << questionAbout(*doubt, look.data.table.samples) + u' ' +
                     Words::tr("Answer under Review, or with --samples-%1.")
                         .arg(doubt == io::NameDoubt::Birth ? "birth" : "times");
    }
    if (const auto outliers = judged(SampleCheck::Verdict::Outlier); !outliers.empty()) {
        found << Words::tr("Unlike all other samples: %1.").arg(firstFewText(outliers));
    }
    if (const auto swaps = judged(SampleCheck::Verdict::Swap); !swaps.empty()) {
        found << Words::tr("More like another group than like their own replicates: %1.").arg(firstFewText(swaps));
    }
    if (!look.unknownGenes.empty()) {
        found << Words::tr("%L1 of the listed genes are in the table, and %L2 are not: %3.")
                     .arg(look.listedGenes.size())
                     .arg(look.unknownGenes.size())
                     .arg(firstFewText(look.unknownGenes));
    }
    return found;
}

} // namespace

About InspectAnalysis::about() {
    return {
        .id = "inspect",
        .version = 2,
        .title = Words::tr("Take a first look"),
        .question = Words::tr("Are my data sound?"),
        .description = Words::tr(
            "See how a table was read, its library sizes, heat maps and gene profiles, and which samples look odd."),
        .required = {Role::Samples},
        .optional = {Role::SamplesSheet, Role::Phases, Role::GeneNames, Role::GeneLists}};
}

std::vector<Field<Options>> InspectAnalysis::fields() {
    return {
        Field<Options>::plain(&Options::by, {"by", Words::tr("Colour by"), Words::tr("A column of the sample sheet."),
                                             Prominence::Main, Words::tr("Automatic"), TextKind{factorNames}}),
        Field<Options>::whole(&Options::heatMapGenes,
                              {"heat-map-genes",
                               Words::tr("Genes in the heat map"),
                               Words::tr("The most variable are shown, unless there is a gene list."),
                               Prominence::Main,
                               {},
                               NumberKind{{2, 2000}}})};
}

Example InspectAnalysis::example() {
    return exampleFiles(simulation::simulateCulture({.samples = 24}), about().roles());
}

Result InspectAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto look = std::make_shared<const FirstLook>(request.inputs, options, progress);
    const Inputs unprepared = asInTheFile(request.inputs);
    const ScaledTable& scaled = *unprepared.get<ScaledTable>(Role::Samples);
    const QString description = unprepared.describe(Role::Samples).replace(u'\n', ", ");
    Result result{
        .summary = Words::tr("%1; scale: %2.").arg(description, inSentence(infoOf(look->data.scale).label)),
        .warnings = findings(*look),
        .methods = Words::tr("The table was read with Chronoscope %1. Samples were compared by Pearson correlation and "
                             "principal components of the logarithms of the expressed genes. Genes were standardised "
                             "and ordered by average-linkage clustering.")
                       .arg(programVersion()),
        .geneCounts = {{"reading", look->data.table.values.rows()}},
        .tables = {samplesTable(*look, unprepared.dataset(Role::Samples)), spreadTable(*look)},
        .views = {
            {"samples", Words::tr("Samples"), "samples", Subject::None, drawing(look, distributionsFigure)},
            {"correlations", Words::tr("Correlations"), "samples", Subject::None, drawing(look, correlationsFigure)},
            {"pca", Words::tr("PCA"), "samples", Subject::None, drawing(look, samplesPcaFigure)},
            {"heat-map", Words::tr("Heat map"), {}, Subject::None, drawing(look, geneMapFigure)},
            {"genes", Words::tr("Genes"), "genes", Subject::Gene, drawing(look, profilesFigure)}}};
    result.tables.push_back(scaled.merged ? valuesTable(scaled.merged->restored(*scaled.table))
                                          : valuesTable(*scaled.table));
    if (look->data.scale != Scale::Log) {
        result.views.insert(result.views.begin() + 1, {"sizes", Words::tr("Library sizes"), "samples", Subject::None,
                                                       drawing(look, totalsFigure)});
    }
    return result;
}

} // namespace chronoscope::inspect
