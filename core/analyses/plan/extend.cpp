#include "core/analyses/annotate/reference_setup.h"
#include "core/analyses/annotate/refusals.h"
#include "core/analyses/annotate/report.h"
#include "core/analyses/columns.h"
#include "core/analyses/example_files.h"
#include "core/analyses/plan/figures.h"
#include "core/analyses/plan/plan.h"
#include "core/analyses/wording.h"
#include "core/annotation/next_time.h"
#include "core/sampling/gaps.h"
#include "core/stats/descriptive.h"

namespace chronoscope::plan {

About ExtendAnalysis::about() {
    return {.id = "extend",
            .title = Words::tr("Sharpen a reference"),
            .question = Words::tr("Which time should I add to my reference?"),
            .description = Words::tr("Find where one more reference time would most sharpen the placing of samples."),
            .required = {Role::Reference},
            .optional = {Role::ReferenceSheet, Role::Operons, Role::GeneNames}};
}

std::vector<Field<ExtendAnalysis::Options>> ExtendAnalysis::fields() {
    using Bound = Field<Options>;
    std::vector all{Bound::plain(&Options::candidates, candidatesField()), Bound::plain(&Options::avoid, avoidField())};
    std::ranges::move(Bound::inherited(annotate::optionFields(), {"method", "step"}), std::back_inserter(all));
    return all;
}

Example ExtendAnalysis::example() {
    return exampleFiles(
        simulation::simulateCulture({.genes = 600, .referenceHours = {2, 3, 4, 6, 9, 10, 12}, .samples = 4}),
        {Role::Reference});
}

Result ExtendAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const annotate::ReferenceSetup setup(request.inputs, options);
    annotation::Annotation fitted;
    try {
        fitted =
            annotation::annotate(setup.reference, setup.reference, options, setup.inputs.get<Operons>(Role::Operons),
                                 setup.inputs.geneNames(Role::Reference), progress.part(0.7));
    } catch (const annotation::Refusal& refusal) {
        throw annotate::explain(refusal, setup.inputs);
    }
    const std::vector<double> measured = distinctValues(fitted.referenceTimes);
    std::vector<double> round = measured; // On a cycle, the gap from the last time to the first is one too.
    if (options.period) {
        round.push_back(measured.front() + *options.period);
    }
    const std::vector<double> candidates = freeCandidates(options.candidates, options.avoid, round, setup.unit);
    const annotation::Sharpening sharpening = annotation::sharpeningBy(fitted, candidates, progress.part(0.3));
    const double scale = sharpening.now.mean();
    const Vector gains = 1 - sharpening.after.colwise().mean().array() / scale;
    const Indices order = ascendingOrder(-gains);
    const double best = candidates[order.front()];
    const double even = sampling::evenGaps(round).propose(candidates, 1).front();
    const double evenGain = gains[std::ranges::find(candidates, even) - candidates.begin()];

    std::vector<double> evens(order.size(), missing);
    evens.front() = even;
    ResultTable table = planTable(pick(candidates, order), evens, setup.unit);
    table.columns.push_back({"gain", utf8(Words::tr("Gain")), Numbers{toStdVector(gains(order)), 3}});
    const std::string time = withUnit(Words::tr("Time"), setup.unit);
    figure::Points marks;
    std::ranges::transform(measured, std::back_inserter(marks.points),
                           [](double at) { return figure::Point{at, 0, figure::ink, figure::Shape::Triangle}; });
    marks.points.push_back({even, 0, figure::muted, figure::Shape::Cross});
    const QString genes = genesText(std::ssize(fitted.choice.referenceRows));
    const figure::Figure shown{
        .panels = {{.x = {time},
                    .y = {utf8(Words::tr("Doubt in a sample’s time (relative)"))},
                    .marks = {figure::Line{sharpening.times, toStdVector(sharpening.now / scale), figure::muted},
                              figure::Line{sharpening.times, toStdVector(sharpening.after.col(order.front()) / scale),
                                           figure::accent},
                              marks}}},
        .legend = {.entries = {{utf8(Words::tr("now")), figure::muted, figure::LegendEntry::Glyph::Line},
                               {utf8(Words::tr("with %1").arg(timeText(best, setup.unit, 4))), figure::accent,
                                figure::LegendEntry::Glyph::Line},
                               {.label = utf8(Words::tr("measured")), .shape = figure::Shape::Triangle},
                               {.label = utf8(Words::tr("even spacing")),
                                .colour = figure::muted,
                                .shape = figure::Shape::Cross}}},
        .caption =
            utf8(Words::tr("How far the uncertain curves of %1 could move a sample taken at each time.").arg(genes))};
    return {.summary =
                Words::tr("Add %1: it removes %2 of the doubt that the reference’s curves leave.")
                    .arg(timeText(best, setup.unit, 4), percentText(gains[order.front()])) +
                (evenGain >= 0.95 * gains[order.front()]
                     ? u' ' + Words::tr("Even spacing, at %1, would do as well.").arg(timeText(even, setup.unit, 4))
                     : QString()),
            .warnings = setup.warnings(),
            .methods =
                Words::tr(
                    "The next reference time was chosen with Chronoscope %1, as the one that most lowers the posterior "
                    "deviations of the Gaussian processes of %2, each weighted by its pull on a sample’s time.")
                    .arg(programVersion(), genes),
            .geneCounts = annotate::geneCountsOf(fitted.choice),
            .tables = {table},
            .views = {{"doubt", Words::tr("Doubt"), "plan", Subject::None, unchanging(shown)}}};
}

} // namespace chronoscope::plan
