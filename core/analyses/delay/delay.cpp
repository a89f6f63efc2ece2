#include "core/analyses/delay/delay.h"

#include "core/analyses/annotate/report.h"
#include "core/analyses/called_lists.h"
#include "core/analyses/citations.h"
#include "core/analyses/columns.h"
#include "core/analyses/delay/delays.h"
#include "core/analyses/example_files.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::delay {
namespace {

ResultTable shiftsTable(const Delays& delays) {
    const int decimals = delays.study.timeDecimals();
    const auto each = [&](auto value, int shown) {
        return numbersOf(
            delays.treatments,
            [&](const Treatment& treatment) { return static_cast<double>(value(treatment.analysis)); }, shown);
    };
    return {"shifts",
            Subject::None,
            0,
            {{"contrast", utf8(Words::tr("Contrast")), Texts{delays.names()}},
             {"shift", withUnit(Words::tr("Shift"), delays.study.unit),
              each([](const auto& a) { return a.shift; }, decimals)},
             {"lower", utf8(Words::tr("From")), each([](const auto& a) { return a.interval.min; }, decimals)},
             {"upper", utf8(Words::tr("To")), each([](const auto& a) { return a.interval.max; }, decimals)},
             {"genes_as_measured", {}, each([](const auto& a) { return a.raw.called(falseDiscoveryRate).size(); }, 0)},
             {"genes_beyond_shift",
              {},
              each([](const auto& a) { return a.adjusted.called(falseDiscoveryRate).size(); }, 0)}}};
}

ResultTable effectsTable(const Delays& delays) {
    ResultTable table;
    for (const Treatment& treatment : delays.treatments) {
        const Differences& left = treatment.analysis.adjusted;
        const Differences& raw = treatment.analysis.raw;
        const Indices genes = ascendingOrder(left.tests.p);
        const auto inOrder = [&](const Vector& values, int decimals = -1) {
            return Numbers{toStdVector(values(genes)), decimals};
        };
        appendRows(table, {"effects",
                           Subject::Gene,
                           1,
                           {{"contrast", {}, Texts{std::vector(genes.size(), treatment.contrast)}},
                            {"gene", utf8(Words::tr("Gene")), Texts{pick(delays.modelledGenes, genes)}},
                            {"log2_fold_change", utf8(Words::tr("Less shift")), inOrder(left.logFoldChange, 2)},
                            {"t", {}, inOrder(left.tests.t)},
                            {"p", {}, inOrder(left.tests.p)},
                            {"q", "q", inOrder(left.tests.q)},
                            {"measured_log2_fold_change", utf8(Words::tr("Measured")), inOrder(raw.logFoldChange, 2)},
                            {"measured_q", utf8(Words::tr("Its q")), inOrder(raw.tests.q)}},
                           {"gene", "symbol"}});
    }
    addGeneNames(table, delays.study.inputs.geneNames(Role::Reference));
    return table;
}

QString shiftSentence(const Delays& delays) {
    const Treatment& largest = *std::ranges::max_element(
        delays.treatments, {}, [](const Treatment& each) { return std::abs(each.analysis.shift); });
    const annotation::DelayAnalysis& analysis = largest.analysis;
    const bool behind = analysis.shift < 0;
    const Range interval = behind ? Range{-analysis.interval.max, -analysis.interval.min} : analysis.interval;
    return (behind
                ? Words::tr(
                      "%1 is %2 behind %3 (95% interval %4); %5 as measured, and %6 once the shift is taken away.")
                : Words::tr(
                      "%1 is %2 ahead of %3 (95% interval %4); %5 as measured, and %6 once the shift is taken away."))
        .arg(toQString(largest.level), timeText(std::abs(analysis.shift), delays.study.unit), toQString(delays.control),
             timeRangeText(interval, TimeUnit::Unstated),
             counted(std::ssize(analysis.raw.called(falseDiscoveryRate)), Words::tr("1 gene differs"),
                     Words::tr("%L1 genes differ")),
             numberText(static_cast<double>(analysis.adjusted.called(falseDiscoveryRate).size()), 9));
}

GeneLists realEffects(const Delays& delays) {
    std::vector<std::pair<std::string, const Differences*>> named;
    named.reserve(delays.treatments.size());
    for (const Treatment& treatment : delays.treatments) {
        named.emplace_back(treatment.contrast, &treatment.analysis.adjusted);
    }
    return calledLists(named, delays.modelledGenes, falseDiscoveryRate);
}

QStringList conditionsOf(const Inputs& inputs) {
    QStringList levels;
    for (const Factor& factor : factorsOf(inputs)) {
        if (factor.name == "condition") {
            std::ranges::transform(factor.levels, std::back_inserter(levels), QString::fromStdString);
        }
    }
    return levels;
}

} // namespace

About DelayAnalysis::about() {
    return {.id = "delay",
            .version = 2,
            .title = Words::tr("Delay or real effect?"),
            .question = Words::tr("Is my mutant different, or just late?"),
            .description = Words::tr("Measure how far a mutant or treatment lags behind its control, and find the "
                                     "genes that differ beyond that."),
            .required = {Role::Reference, Role::Samples},
            .optional = {Role::ReferenceSheet, Role::SamplesSheet, Role::GeneNames},
            .references = {cited::nushi, cited::smyth, cited::benjamini}};
}

std::vector<Field<Options>> DelayAnalysis::fields() {
    using Bound = Field<Options>;
    std::vector<Bound> all{
        Bound::plain(&Options::control, {"control", Words::tr("Control"),
                                         Words::tr("The group that the others are compared with. Automatic takes one "
                                                   "named like WT or control, or else the first."),
                                         Prominence::Main, Words::tr("Automatic"), TextKind{conditionsOf}}),
        Bound::plain(&Options::by,
                     {"by", Words::tr("Group by"), Words::tr("The column of the sample sheet that names the groups."),
                      Prominence::Main, "condition", TextKind{factorNames}})};
    std::ranges::move(Bound::inherited(annotate::optionFields(), {"method"}), std::back_inserter(all));
    return all;
}

Example DelayAnalysis::example() {
    return exampleFiles(simulation::simulateDelayedMutant(
                            {.platform = simulation::CultureOptions::Platform::Sequencing, .mutantGenes = 30}, 1.2),
                        {Role::Reference, Role::Samples, Role::GeneNames});
}

Result DelayAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const auto delays = std::make_shared<const Delays>(request.inputs, options, progress);
    Result result{.summary = shiftSentence(*delays),
                  .warnings = annotate::warningsOf(delays->study),
                  .methods = annotate::methodsOf(delays->study) + u' ' +
                             Words::tr("The shift was the mean difference in estimated time from the controls of the "
                                       "same harvest. What the reference "
                                       "predicted from each sample’s time was subtracted from its genes, and the rest "
                                       "compared by a moderated t-test "
                                       "whose variance also allowed for the uncertainty of that prediction."),
                  .geneCounts = annotate::geneCountsOf(delays->study.annotation.choice),
                  .tables = {shiftsTable(*delays), effectsTable(*delays)},
                  .views = {{"shift", Words::tr("Shift"), "shifts", Subject::None, drawing(delays, shiftFigure)},
                            {"effects", Words::tr("Effects"), "effects", Subject::None, drawing(delays, changesFigure),
                             delays->names()},
                            {"genes", Words::tr("Genes"), "effects", Subject::Gene, drawing(delays, courseFigure),
                             delays->names()}}};
    if (const GeneLists called = realEffects(*delays); !called.lists.empty()) {
        result.provided.byRole[Role::GeneLists] = inputOfLists(Words::tr("From “%1”").arg(about().title), called);
    }
    if (const Index atEdge = std::ranges::count(delays->study.annotation.placements, annotation::Flag::Edge,
                                                &annotation::Placement::flag);
        atEdge > 0) {
        result.warnings << Words::tr("At the edge of the reference: %1. What lies beyond it cannot be predicted, and "
                                     "will look like a real effect.")
                               .arg(samplesText(atEdge));
    }
    return result;
}

} // namespace chronoscope::delay
