#include "core/analyses/rhythm/rhythm.h"

#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/in_english.h"
#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/rhythm/figures.h"
#include "core/analyses/rhythm/report.h"
#include "core/analyses/rhythm/tables.h"
#include "core/analyses/wording.h"
#include "core/io/csv_writer.h"
#include "core/numeric/parallel.h"
#include "core/simulation/rhythms.h"

namespace chronoscope::rhythms {
namespace {

constexpr auto resamplingPaper =
    "Improving the accuracy of expression data analysis in time course experiments using resampling.";
constexpr auto jtkPaper =
    "Hughes ME, Hogenesch JB, Kornacker K (2010). JTK_CYCLE: an efficient nonparametric algorithm for detecting "
    "rhythmic components in genome-scale data sets. J Biol Rhythms 25:372–380.";
constexpr auto arserPaper = "Yang R, Su Z (2010). Analyzing circadian expression data by harmonic regression based on "
                            "autoregressive spectral estimation. Bioinformatics 26:i168–i174.";
constexpr auto lombScarglePaper =
    "Glynn EF, Chen J, Mushegian AR (2006). Detecting periodic patterns in unevenly spaced gene expression time series "
    "using Lomb-Scargle periodograms. Bioinformatics 22:310–316.";

std::vector<View> viewsOf(const std::shared_ptr<const Study>& study) {
    const std::vector<std::string> conditions = study->conditionNames();
    std::vector<View> views{
        {"genes", Words::tr("Genes"), "rhythms", Subject::Gene, drawing(study, waveFigure)},
        {"heat-map", Words::tr("Heat map"), {}, Subject::None, drawing(study, phaseMapFigure), conditions},
        {"peak-times", Words::tr("Peak times"), {}, Subject::None, drawing(study, peakTimesFigure)},
        {"periods", Words::tr("Periods"), {}, Subject::None, drawing(study, precisionFigure), conditions}};
    if (std::ranges::any_of(study->conditions, [](const Condition& one) { return one.opinions.size() > 1; })) {
        views.push_back(
            {"detectors", Words::tr("Detectors"), {}, Subject::None, drawing(study, detectorsFigure), conditions});
    }
    if (study->options.rounds > 0) {
        views.push_back(
            {"consensus", Words::tr("Consensus"), {}, Subject::None, drawing(study, consensusFigure), conditions});
    }
    for (View& view : views) {
        view.tools.partsLabel = Words::tr("Condition");
    }
    if (const std::vector<std::string> contrasts = study->comparisonNames(); !contrasts.empty()) {
        views.push_back({"changes", Words::tr("Changes"), {}, Subject::None, drawing(study, changesFigure), contrasts});
        views.push_back({"changed-genes", Words::tr("Changed genes"), "changes", Subject::Gene,
                         drawing(study, changedWaveFigure), contrasts});
    }
    return views;
}

} // namespace

About RhythmAnalysis::about() {
    return {.id = "rhythm",
            .title = Words::tr("Find rhythms"),
            .question = Words::tr("Which genes oscillate?"),
            .description =
                Words::tr("Find each gene’s period, peak time and amplitude, and how a condition changes them."),
            .required = {Role::Samples},
            .optional = {Role::SamplesSheet, Role::GeneNames},
            .references = {resamplingPaper, jtkPaper, arserPaper, lombScarglePaper, cited::benjamini},
            .bareNumbers = io::BareNumbers::AreTimes};
}

std::vector<Field<Options>> RhythmAnalysis::fields() {
    using Bound = Field<Options>;
    using enum Prominence;
    constexpr double mostRounds = 1000;
    const std::vector<Bound> shared = Bound::inherited(courseFields(), {});
    return {Bound::choice(
                &Options::method,
                {"method", Words::tr("Detector"),
                 Words::tr("The cosinor takes uneven times and gaps. JTK_CYCLE resists outliers. HAYSTACK names the "
                           "wave’s shape. FFT-NLLS suits long recordings.")},
                detectorChoices()),
            Bound::optional(
                &Options::periods,
                {"period", Words::tr("Periods"),
                 Words::tr("The shortest and the longest to look for, in the unit of the samples’ times. Give the "
                           "same number twice if the period is known."),
                 Main, Words::tr("20 h to 28 h"), RangeKind{{1e-6, 1e9}}}),
            Bound::whole(
                &Options::rounds,
                {"rounds",
                 Words::tr("Resampling rounds"),
                 Words::tr("Each round draws one replicate a time and votes for the genes that it finds; 36 is usual. "
                           "It needs samples from separate individuals. With 0, all samples are used at once."),
                 Main,
                 {},
                 NumberKind{{0, mostRounds}}}),
            Bound::optional(
                &Options::night,
                {"night", Words::tr("Night"),
                 Words::tr("When the lights go off and on again, to shade in the figures: 12 and 24, or 18 and 30."),
                 Main, Words::tr("None"), RangeKind{{-1e9, 1e9}}}),
            shared[0],
            shared[1],
            Bound::plain(&Options::falseDiscoveryRate,
                         {"fdr",
                          Words::tr("False discovery rate"),
                          Words::tr("A rhythm, or a change of one, counts if its q is below this."),
                          Advanced,
                          {},
                          NumberKind{{1e-9, 1}}}),
            Bound::whole(&Options::votes,
                         {"consensus", Words::tr("Votes needed"),
                          Words::tr("How many rounds must find a gene. If it is left empty, the fewest that "
                                    "keep to the false discovery rate."),
                          Advanced, Words::tr("Calibrated"), NumberKind{{1, mostRounds}}}),
            Bound::choice(
                &Options::beside,
                {"beside", Words::tr("Other detectors"),
                 Words::tr("To show beside the chosen one. Automatic is JTK_CYCLE for the cosinor, and the cosinor "
                           "for the rest. The published three are ARSER, HAYSTACK and FFT-NLLS."),
                 Advanced},
                {{Beside::Automatic, {"auto", Words::tr("Automatic")}},
                 {Beside::None, {"none", Words::tr("None")}},
                 {Beside::Paper, {"paper", Words::tr("The published three")}},
                 {Beside::All, {"all", Words::tr("All")}}}),
            shared[2],
            Bound::choice(
                &Options::pValues,
                {"p-values", Words::tr("P-values"),
                 Words::tr("As published, those of ARSER, HAYSTACK and FFT-NLLS are too small on noise. Choose the "
                           "original ones only to repeat an earlier study."),
                 Advanced},
                {{rhythm::PValues::Calibrated, {"calibrated", Words::tr("Calibrated")}},
                 {rhythm::PValues::Original, {"original", Words::tr("Original")}}}),
            Bound::choice(
                &Options::likelihoodEstimator,
                {"likelihood", Words::tr("ARSER’s likelihood estimator"),
                 Words::tr("A third way to propose periods, for fewer than 24 times. It is slow, and no two programs "
                           "agree on it exactly."),
                 Advanced},
                {{false, {"off", Words::tr("Off")}}, {true, {"on", Words::tr("On")}}})};
}

Example RhythmAnalysis::example() {
    simulation::ClockMutant study = simulation::simulateClockMutant();
    study.table.values = (study.table.values * 1e3).array().round() / 1e3;
    const ResultTable names{.columns = {{"gene", {}, Texts{study.table.genes}}, {"product", {}, Texts{study.truth}}}};
    return {{Role::Samples, {"simulated-clock-mutant.csv", io::toCsv(valuesTable(study.table))}},
            {Role::GeneNames, {"simulated-clock-genes.csv", io::toCsv(names)}}};
}

Result RhythmAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto study = std::make_shared<const Study>(request.inputs, options, request.seed, progress);
    const Index genes = std::ssize(study->genes());
    Result result{.summary = summaryOf(*study),
                  .warnings = warningsOf(*study),
                  .methods = methodsOf(*study),
                  .geneCounts = {{"reading", genes},
                                 {"enough reads", genes - std::ssize(study->data.fewReads)},
                                 {"enough values", std::ssize(study->conditions.front().tested())}},
                  .views = viewsOf(study)};
    std::vector makers{&rhythmsTable};
    if (options.rounds > 0) {
        makers.insert(makers.end(), {consensusTable, replicatesTable});
    }
    if (!study->comparisons.empty()) {
        makers.push_back(changesTable);
    }
    result.tables.resize(makers.size());
    parallelFor(std::ssize(makers) + 1, {}, [&](Index i) {
        if (i < std::ssize(makers)) {
            result.tables[i] = makers[i](*study);
        } else if (InputPtr lists = inEnglish([&] { return geneListsOf(*study); })) {
            result.provided.byRole[Role::GeneLists] = std::move(lists);
        }
    });
    return result;
}

} // namespace chronoscope::rhythms
