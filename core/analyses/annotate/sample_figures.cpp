#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/wording.h"

namespace chronoscope::annotate {
namespace {

constexpr figure::Colour driverColour = figure::series(0);
constexpr figure::Colour dissenterColour = figure::series(4);

void addCurves(const Study& study, Index sample, figure::Colour colour, figure::Panel& likelihood,
               figure::Panel& density) {
    const annotation::Annotation& result = study.annotation;
    const annotation::Placement& placement = result.placements[sample];
    const auto add = [&](figure::Panel& panel, const Trace& trace, const Vector& values, double top) {
        panel.marks.emplace_back(figure::Line{trace.times, trace.of(values), colour});
        panel.marks.emplace_back(
            figure::Points{{{placement.time, top, colour, figure::Shape::Circle, study.samples.table.samples[sample]}},
                           Subject::Sample});
    };
    const annotation::FineCurve curve(result.curves.grid, result.logLikelihood.col(sample));
    add(likelihood, traceOf(toStdVector(curve.times), study.options.period), curve.values, curve.at(placement.time));

    const annotation::Posterior posterior = result.posterior(sample);
    const Trace trace = traceOf(toStdVector(posterior.curve().times), study.options.period);
    const Vector densities = posterior.density();
    const Vector inside = densities.binaryExpr(posterior.curve().times, [&](double height, double time) {
        return placement.covers(annotation::wrapTime(time, study.options.period)) ? height : 0;
    });
    density.marks.emplace_back(
        figure::Band{trace.times, std::vector(trace.times.size(), 0.0), trace.of(inside), colour});
    add(density, trace, densities, densities.maxCoeff());
}

void addDistances(const Study& study, Index sample, figure::Colour colour, figure::Panel& panel) {
    figure::Points points =
        referencePoints(study.annotation.referenceTimes, study.annotation.neighbours.distances.col(sample));
    for (figure::Point& point : points.points) {
        point.colour = colour;
    }
    panel.marks.emplace_back(std::move(points));
}

QString placementText(const Study& study, Index sample) {
    const annotation::Placement& placement = study.annotation.placements[sample];
    const QString name = toQString(study.samples.table.samples[sample]);
    if (std::isnan(placement.time)) {
        return Words::tr("%1 resembles no time of the reference").arg(name);
    }
    const QString placed = name + ": " + timeText(placement.time, study.unit);
    return std::isnan(placement.interval.min)
               ? placed
               : placed + " (" + timeRangeText(placement.interval, TimeUnit::Unstated) + u')';
}

figure::Panel observedAgainstExpected(const Study& study, const annotation::Evidence& evidence) {
    figure::Points rest{.subject = Subject::Gene, .size = figure::Points::Size::Tiny};
    figure::Points notable{.subject = Subject::Gene};
    const auto point = [&](Index gene, figure::Colour colour) {
        return figure::Point{evidence.expected[gene], evidence.observed[gene], colour, figure::shapeOf(colour),
                             study.reference.table.genes[study.annotation.choice.referenceRows[gene]]};
    };
    for (Index gene = 0; gene < evidence.observed.size(); ++gene) {
        const bool drives = std::ranges::contains(evidence.drivers, gene);
        if (drives || std::ranges::contains(evidence.dissenters, gene)) {
            notable.points.push_back(point(gene, drives ? driverColour : dissenterColour));
        } else {
            rest.points.push_back(point(gene, figure::muted));
        }
    }
    return {.x = {utf8(Words::tr("Expected at that time (relative, log)"))},
            .y = {utf8(Words::tr("Observed"))},
            .marks = {diagonal(rangeOf(evidence.expected)), std::move(rest), std::move(notable)}};
}

} // namespace

figure::Figure sampleFigure(const Study& study, const Selection& selection) {
    constexpr std::size_t mostSamples = 8;
    const bool byDistance = study.options.method == annotation::Method::Nearest;
    figure::Figure shown{.phases = study.phases};
    if (byDistance) {
        shown.panels = {timePanel(study, Words::tr("Time of the reference sample"), Words::tr("Distance"))};
        shown.caption = utf8(Words::tr("The sample’s distance from each reference sample."));
    } else {
        shown.panels = {timePanel(study, Words::tr("Time"), Words::tr("Relative log likelihood")),
                        timePanel(study, Words::tr("Time"), Words::tr("Posterior density"))};
        shown.panels[0].x.title.clear();
        shown.panels[1].spans.clear();
        shown.caption =
            utf8(Words::tr("How well each time explains the sample, and how probable that makes it. The dot marks "
                           "the top, and the shading the 95% interval."));
    }
    const Indices samples = selectedAmong(study.samples.table.samples, selection.samples, mostSamples, 0);
    for (const Index sample : samples) {
        const figure::Colour colour =
            samples.size() == 1 ? figure::accent : figure::series(shown.legend.entries.size());
        if (byDistance) {
            addDistances(study, sample, colour, shown.panels[0]);
        } else if (study.annotation.hasCurve(sample)) {
            addCurves(study, sample, colour, shown.panels[0], shown.panels[1]);
        }
        shown.legend.entries.push_back({utf8(placementText(study, sample)), colour, figure::LegendEntry::Glyph::Line});
    }
    return shown;
}

figure::Figure evidenceFigure(const Study& study, const Selection& selection) {
    const Index sample = selectedAmong(study.samples.table.samples, selection.samples, 1, 0).front();
    const annotation::Evidence evidence = study.placed->explainer->explain(sample);
    figure::Figure shown{.panels = {observedAgainstExpected(study, evidence)},
                         .legend = {{},
                                    {pointEntry(utf8(Words::tr("drives the time")), driverColour),
                                     pointEntry(utf8(Words::tr("disagrees")), dissenterColour),
                                     pointEntry(utf8(Words::tr("other genes")), figure::muted)}},
                         .highlighted = selection,
                         .caption = utf8(Words::tr(
                             "Each gene against what the reference predicts. The drivers fit this time far better than "
                             "others; the genes that disagree are furthest from the prediction."))};
    shown.panels.front().title = utf8(placementText(study, sample));
    return shown;
}

} // namespace chronoscope::annotate
