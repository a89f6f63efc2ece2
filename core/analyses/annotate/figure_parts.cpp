#include "core/analyses/annotate/figure_parts.h"

#include "core/analyses/wording.h"

namespace chronoscope::annotate {

const Membership& shownGroups(const Study& study) {
    return study.groups.anyRecorded() ? study.groups.recorded : study.groups.estimated;
}

figure::Point samplePoint(const Study& study, const Membership& groups, Index sample, double x, double y) {
    const auto group = groups[sample];
    const figure::Colour colour = group ? figure::series(*group) : figure::muted;
    return {x, y, colour, figure::shapeOf(colour), study.samples.table.samples[sample]};
}

figure::Legend groupLegend(const Study& study, const std::vector<const Membership*>& memberships) {
    const auto hasMember = [&](std::optional<std::size_t> group) {
        return std::ranges::any_of(memberships,
                                   [&](const Membership* groups) { return std::ranges::contains(*groups, group); });
    };
    figure::Legend legend;
    if (memberships.size() == 1) {
        legend.title = utf8(memberships.front() == &study.groups.recorded ? study.groups.recordedTitle
                                                                          : study.groups.estimatedTitle);
    }
    for (std::size_t group = 0; group < study.groups.names.size(); ++group) {
        if (hasMember(group)) {
            legend.entries.push_back(pointEntry(study.groups.names[group], figure::series(group)));
        }
    }
    if (hasMember(std::nullopt)) {
        legend.entries.push_back({utf8(Words::tr("none")), figure::muted});
    }
    return legend;
}

figure::Panel timePanel(const ReferenceSetup& setup, const QString& xTitle, const QString& yTitle) {
    const double margin = setup.options.period ? 0 : setup.span.width() / 50;
    figure::Panel panel{.x = {withUnit(xTitle, setup.unit), Range{setup.span.min - margin, setup.span.max + margin}},
                        .y = {utf8(yTitle)}};
    for (const Phase& phase : setup.phases.intervals) {
        panel.spans.push_back({phase.start, phase.end, phase.name, figure::series(panel.spans.size())});
    }
    return panel;
}

void addInterval(figure::Segments& segments, const ReferenceSetup& setup, Range interval, double y,
                 figure::Colour colour) {
    const bool wraps = interval.min > interval.max;
    segments.segments.push_back({interval.min, y, wraps ? setup.span.max : interval.max, y, colour});
    if (wraps) {
        segments.segments.push_back({setup.span.min, y, interval.max, y, colour});
    }
}

figure::Points referencePoints(const std::vector<double>& times, const VectorView& values) {
    figure::Points points;
    for (Index i = 0; i < values.size(); ++i) {
        points.points.push_back({times[i], values[i], figure::ink, figure::Shape::Cross});
    }
    return points;
}

figure::Panel fitPanel(const ReferenceSetup& setup, const annotation::Annotation& annotation,
                       const annotation::GeneCurves& curves, Index gene) {
    constexpr double z95 = 1.96;
    const QString base = setup.options.method == annotation::Method::Anchored ? "log₂" : "ln";
    figure::Panel panel =
        timePanel(setup, Words::tr("Time"),
                  Words::tr("Relative expression (%1)").arg(setup.reference.scale == Scale::Log ? "log" : base));
    const Trace trace = traceOf(curves.grid.points, setup.options.period);
    const Vector mean = curves.mean.row(gene).cast<double>();
    const Vector spread = z95 * curves.variance.row(gene).cwiseSqrt().cast<double>();
    panel.marks = {figure::Band{trace.times, trace.of(mean - spread), trace.of(mean + spread), figure::muted},
                   figure::Line{trace.times, trace.of(mean), figure::ink},
                   referencePoints(annotation.referenceTimes, annotation.referenceValues.row(gene).transpose())};
    return panel;
}

std::vector<figure::LegendEntry> fitLegend() {
    using Glyph = figure::LegendEntry::Glyph;
    return {{utf8(Words::tr("reference")), figure::ink, Glyph::Point, figure::Shape::Cross},
            {utf8(Words::tr("fit")), figure::ink, Glyph::Line},
            {utf8(Words::tr("95% band")), figure::muted, Glyph::Band}};
}

figure::Panel pcaPanel(const Study& study, const QString& title, const Membership& groups) {
    figure::Points points{.subject = Subject::Sample};
    for (Index sample = 0; sample < study.sampleCount(); ++sample) {
        points.points.push_back(
            samplePoint(study, groups, sample, study.pca.scores(sample, 0), study.pca.scores(sample, 1)));
    }
    figure::Panel panel = componentsPanel(study.pca, std::move(points));
    panel.title = utf8(title);
    return panel;
}

Trace traceOf(std::span<const double> times, std::optional<double> period) {
    const Vector wrapped = asVector(times).unaryExpr([&](double time) { return annotation::wrapTime(time, period); });
    Trace trace{{}, ascendingOrder(wrapped)};
    trace.times = trace.of(wrapped);
    if (period) {
        const Trace once = trace;
        trace.points.insert(trace.points.begin(), once.points.back());
        trace.times.insert(trace.times.begin(), once.times.back() - *period);
        trace.points.push_back(once.points.front());
        trace.times.push_back(once.times.front() + *period);
    }
    return trace;
}

} // namespace chronoscope::annotate
