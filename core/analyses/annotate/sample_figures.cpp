#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotate {

using annotation::Placement;

figure::Figure overviewFigure(const Study& study, const Selection& selection) {
    const auto& placements = study.annotation.placements;
    Indices order = ascendingOrder(asVector(numbersOf(placements, &Placement::time).values));
    std::erase_if(order, [&](Index sample) { return std::isnan(placements[sample].time); });
    std::ranges::reverse(order);

    figure::Panel panel = timePanel(study, Words::tr("Estimated time"), Words::tr("Samples, in order of time"));
    panel.y.categories = pick(study.samples.table.samples, order);
    panel.y.range = Range{-1, static_cast<double>(order.size())};
    figure::Segments intervals;
    figure::Points points{.subject = Subject::Sample};
    for (const Index sample : order) {
        const auto y = static_cast<double>(points.points.size());
        points.points.push_back(samplePoint(study, shownGroups(study), sample, placements[sample].time, y));
        const figure::Colour colour = points.points.back().colour;
        const auto [from, to] = placements[sample].interval;
        if (from <= to) {
            intervals.segments.push_back({from, y, to, y, colour});
        } else {
            intervals.segments.push_back({from, y, study.span().max, y, colour});
            intervals.segments.push_back({0, y, to, y, colour});
        }
    }
    panel.marks = {std::move(intervals), std::move(points)};
    return {.panels = {std::move(panel)},
            .legend = groupLegend(study, {&shownGroups(study)}),
            .highlighted = selection,
            .caption =
                utf8(Words::tr("Estimated times of %1, with 95% intervals.").arg(samplesText(std::ssize(order))))};
}

figure::Figure sampleFigure(const Study& study, const Selection& selection) {
    constexpr std::size_t mostSamples = 8;
    const annotation::Annotation& result = study.annotation;
    figure::Panel likelihood = timePanel(study, Words::tr("Time"), Words::tr("Log likelihood, from its top"));
    figure::Panel density = timePanel(study, Words::tr("Time"), Words::tr("Posterior density"));
    likelihood.x.title.clear();
    density.spans.clear();
    figure::Figure shown{.caption =
                             utf8(Words::tr("How well each time explains the sample, and how probable that makes it. "
                                            "The dot marks the top, and the shading the 95% interval."))};

    const Indices samples = selectedAmong(study.samples.table.samples, selection.samples, mostSamples, 0);
    for (const Index sample : samples) {
        const Placement& placement = result.placements[sample];
        const QString name = toQString(study.samples.table.samples[sample]);
        if (std::isnan(placement.time)) {
            shown.legend.entries.push_back(
                {utf8(Words::tr("%1: resembles no time of the reference").arg(name)), figure::muted});
            continue;
        }
        const figure::Colour colour =
            samples.size() == 1 ? figure::accent : figure::series(shown.legend.entries.size());
        const annotation::Posterior posterior = result.posterior(sample);
        const annotation::FineCurve& curve = posterior.curve();
        const Trace trace = traceOf(toStdVector(curve.times), study.options.period);
        const Vector densities = posterior.density();
        const Range interval = placement.interval;
        const Vector inside = curve.times.unaryExpr([&](double unwrapped) {
            const double time = annotation::wrapTime(unwrapped, study.options.period);
            return (time >= interval.min) == ((time <= interval.max) == (interval.min <= interval.max)) ? 1.0 : 0.0;
        });
        const auto top = [&](double height) {
            return figure::Points{{{placement.time, height, colour, figure::Shape::Circle, utf8(name)}},
                                  Subject::Sample};
        };
        likelihood.marks.insert(likelihood.marks.end(), {figure::Line{trace.times, trace.of(curve.values), colour},
                                                         top(curve.at(placement.time))});
        density.marks.insert(density.marks.end(),
                             {figure::Band{trace.times, std::vector(trace.times.size(), 0.0),
                                           trace.of(densities.cwiseProduct(inside)), colour},
                              figure::Line{trace.times, trace.of(densities), colour}, top(densities.maxCoeff())});
        shown.legend.entries.push_back(
            {utf8(Words::tr("%1: %2 (%3)")
                      .arg(name, timeText(placement.time, study.unit), timeRangeText(interval, TimeUnit::Unstated))),
             colour, figure::LegendEntry::Glyph::Line});
    }
    shown.panels = {std::move(likelihood), std::move(density)};
    return shown;
}

figure::Figure pcaFigure(const Study& study, const Selection& selection) {
    const auto axis = [&](Index component) {
        return figure::Axis{
            utf8(Words::tr("PC%1 (%L2%)").arg(component + 1).arg(100 * study.pca.explained[component], 0, 'f', 0))};
    };
    figure::Figure shown{.highlighted = selection,
                         .caption =
                             utf8(Words::tr("Principal components of %1. Samples of one phase should lie together.")
                                      .arg(samplesText(study.sampleCount())))};
    std::vector<const Membership*> memberships;
    const auto addPanel = [&](const QString& title, const Membership& groups) {
        figure::Points points{.subject = Subject::Sample};
        for (Index sample = 0; sample < study.sampleCount(); ++sample) {
            points.points.push_back(
                samplePoint(study, groups, sample, study.pca.scores(sample, 0), study.pca.scores(sample, 1)));
        }
        shown.panels.push_back({.title = utf8(title), .x = axis(0), .y = axis(1), .marks = {std::move(points)}});
        memberships.push_back(&groups);
    };
    if (study.groups.anyRecorded()) {
        addPanel(Words::tr("As recorded"), study.groups.recorded);
    }
    addPanel(Words::tr("As estimated"), study.groups.estimated);
    shown.columns = static_cast<int>(shown.panels.size());
    shown.legend = groupLegend(study, memberships);
    return shown;
}

} // namespace chronoscope::annotate
