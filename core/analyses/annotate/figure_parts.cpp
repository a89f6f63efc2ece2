#include "core/analyses/annotate/figure_parts.h"

#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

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
                                   [&](const Membership* groups) { return std::ranges::count(*groups, group) > 0; });
    };
    const bool recorded = memberships.front() == &study.groups.recorded;
    const bool byPhase = !study.phases.intervals.empty() ||
                         !std::ranges::all_of(study.samples.sheet.records, &std::string::empty, &SampleRecord::phase);
    figure::Legend legend;
    if (memberships.size() == 1) {
        legend.title = utf8(recorded ? (byPhase ? Words::tr("Recorded phase") : Words::tr("Recorded time"))
                                     : (byPhase ? Words::tr("Estimated phase") : Words::tr("Estimated time")));
    }
    for (std::size_t group = 0; group < study.groups.names.size(); ++group) {
        if (hasMember(group)) {
            const figure::Colour colour = figure::series(group);
            legend.entries.push_back(
                {.label = study.groups.names[group], .colour = colour, .shape = figure::shapeOf(colour)});
        }
    }
    if (hasMember(std::nullopt)) {
        legend.entries.push_back({utf8(Words::tr("none")), figure::muted});
    }
    return legend;
}

figure::Panel timePanel(const Study& study, const QString& xTitle, const QString& yTitle) {
    const Range span = study.span();
    const double margin = study.options.period ? 0 : span.width() / 50;
    figure::Panel panel{.x = {withUnit(xTitle, study.unit), Range{span.min - margin, span.max + margin}},
                        .y = {utf8(yTitle)}};
    for (const Phase& phase : study.phases.intervals) {
        panel.spans.push_back({phase.start, phase.end, phase.name, figure::series(panel.spans.size())});
    }
    return panel;
}

Indices selectedAmong(const std::vector<std::string>& names, const std::vector<std::string>& selected, std::size_t most,
                      Index fallback) {
    Indices positions;
    for (std::size_t i = 0; i < selected.size() && positions.size() < most; ++i) {
        if (const auto found = std::ranges::find(names, selected[i]); found != names.end()) {
            positions.push_back(found - names.begin());
        }
    }
    return positions.empty() ? Indices{fallback} : positions;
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
