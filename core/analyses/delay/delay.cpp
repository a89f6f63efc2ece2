#include "core/analyses/delay/delay.h"

#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/columns.h"
#include "core/analyses/example_files.h"
#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/annotation/delay.h"

namespace chronoscope::delay {
namespace {

constexpr double falseDiscoveryRate = 0.05;

struct Treatment {
    std::string level;
    std::string contrast;
    annotation::DelayAnalysis analysis;
};

struct Delays {
    Factor factor;
    std::string control;
    annotate::Study study;
    std::vector<std::string> modelledGenes;
    std::vector<Treatment> treatments;

    Delays(const Inputs& inputs, const Options& options, Progress progress)
        : factor(findFactor(inputs, options.by.isEmpty() ? "condition" : options.by, "by")),
          control(options.control.isEmpty() ? factor.levels.front() : factor.level(options.control, "control")),
          study(inputs, options, progress),
          modelledGenes(pick(study.reference.table.genes, study.annotation.choice.referenceRows)) {
        colourByCondition();
        std::vector<std::string> placed = factor.labels;
        for (Index sample = 0; sample < study.sampleCount(); ++sample) {
            placed[sample] = study.annotation.hasCurve(sample) ? placed[sample] : std::string();
        }
        const auto harvests =
            textsOf(study.samples.sheet.times(), [](double time) { return std::to_string(time); }).values;
        for (const std::string& level : factor.levels) {
            if (level == control) {
                continue;
            }
            const TwoGroups design = designFor(placed, control, level, harvests);
            if (!design.isSeparable() || design.degrees() < 1) {
                throw Problem(
                    infoOf(Role::SamplesSheet).key,
                    Words::tr(
                        "To compare %1 with %2, both need samples that fit the reference and were taken at the same "
                        "recorded time, and there must be replicates or several such times.")
                        .arg(inQuotes(level), inQuotes(control)));
            }
            treatments.push_back(
                {level, contrastName(control, level), annotation::separateDelay(study.annotation, design)});
        }
    }

    void colourByCondition() {
        study.phases = {};
        study.groups.names = factor.levels;
        study.groups.recordedTitle = factor.name.left(1).toUpper() + factor.name.mid(1);
        for (Index sample = 0; sample < study.sampleCount(); ++sample) {
            const Index level = selectedAmong(factor.levels, {factor.labels[sample]}, 1, -1).front();
            study.groups.recorded[sample] = level < 0 ? std::nullopt : std::optional<std::size_t>(level);
        }
    }

    [[nodiscard]] std::vector<std::string> names() const { return textsOf(treatments, &Treatment::contrast).values; }
    [[nodiscard]] const Treatment& selected(const Selection& selection) const {
        return treatments[selectedAmong(names(), {selection.contrast}, 1, 0).front()];
    }
};

figure::Figure shiftFigure(const Delays& delays, const Selection& selection) {
    const annotate::Study& study = delays.study;
    const Vector recorded = asVector(study.recordedTimes);
    if (recorded.array().isNaN().all()) {
        return annotate::overviewFigure(study, selection);
    }
    figure::Points points{.subject = Subject::Sample};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        points.points.push_back(annotate::samplePoint(study, study.groups.recorded, sample, recorded[sample],
                                                      study.annotation.placements[sample].time));
    }
    const figure::Panel panel{.x = {withUnit(Words::tr("Time of harvest"), study.unit)},
                              .y = {withUnit(Words::tr("Time on the reference’s course"), study.unit)},
                              .marks = {diagonal(rangeOf(recorded)), std::move(points)}};
    return {
        .panels = {panel},
        .legend = annotate::groupLegend(study, {&study.groups.recorded}),
        .highlighted = selection,
        .caption = utf8(Words::tr(
            "Samples under the controls are behind them. On the dashed line, a sample keeps the reference’s pace."))};
}

figure::Figure changesFigure(const Delays& delays, const Selection& selection) {
    const Treatment& treatment = delays.selected(selection);
    const annotation::DelayAnalysis& analysis = treatment.analysis;
    const std::array colours{figure::muted, figure::series(5), figure::series(4)};
    std::array<figure::Points, 3> clouds;
    clouds.fill({.subject = Subject::Gene, .size = figure::Points::Size::Tiny});
    clouds.back().size = figure::Points::Size::Small;
    for (Index gene = 0; gene < std::ssize(delays.modelledGenes); ++gene) {
        const std::size_t seeming = analysis.raw.tests.q[gene] < falseDiscoveryRate ? 1 : 0;
        const std::size_t kind = analysis.adjusted.tests.q[gene] < falseDiscoveryRate ? 2 : seeming;
        clouds[kind].points.push_back({analysis.raw.logFoldChange[gene],
                                       analysis.adjusted.logFoldChange[gene],
                                       colours[kind],
                                       {},
                                       delays.modelledGenes[gene]});
    }
    const auto entry = [&](const QString& label, std::size_t kind) {
        return figure::LegendEntry{utf8(label.arg(clouds[kind].points.size())), colours[kind]};
    };
    const figure::Legend legend{{},
                                {entry(Words::tr("real effect (%L1)"), 2),
                                 entry(Words::tr("explained by the shift (%L1)"), 1),
                                 entry(Words::tr("unchanged (%L1)"), 0)}};
    figure::Panel panel{.title = treatment.contrast,
                        .x = {utf8(Words::tr("log₂ fold change, as measured"))},
                        .y = {utf8(Words::tr("log₂ fold change, less the shift’s"))}};
    std::ranges::move(clouds, std::back_inserter(panel.marks));
    return {
        .panels = {std::move(panel)},
        .legend = legend,
        .highlighted = selection,
        .caption = utf8(
            Words::tr("Calls are at q < 0.05. A positive change is higher in %1.").arg(toQString(treatment.level)))};
}

figure::Figure courseFigure(const Delays& delays, Selection selection) {
    const Index strongest = ascendingOrder(delays.selected(selection).analysis.adjusted.tests.p).front();
    selection.genes = pick(delays.modelledGenes, selectedAmong(delays.modelledGenes, selection.genes, 1, strongest));
    return annotate::geneFigure(delays.study, selection);
}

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
    addGeneNames(table, delays.study.inputs.get<GeneNames>(Role::GeneNames));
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
            .title = Words::tr("Delay or real effect?"),
            .question = Words::tr("Is my mutant different, or just late?"),
            .description = Words::tr("Measure how far a mutant or treatment lags behind its control, and find the "
                                     "genes that differ beyond that."),
            .required = {Role::Reference, Role::Samples},
            .optional = {Role::ReferenceSheet, Role::SamplesSheet, Role::GeneNames}};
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
