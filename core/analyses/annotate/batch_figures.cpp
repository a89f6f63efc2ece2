#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/annotate/figures.h"
#include "core/analyses/wording.h"

#include <numbers>

namespace chronoscope::annotate {
namespace {

/// The samples that have a time, earliest first.
Indices inOrderOfTime(const Study& study) {
    const Vector times = study.estimatedTimes();
    Indices order = ascendingOrder(times);
    std::erase_if(order, [&](Index sample) { return std::isnan(times[sample]); });
    return order;
}

/// Each sample as a point with its interval, at the height that `heightOf` gives it.
template <class Height>
void addPlacements(figure::Panel& panel, const Study& study, const Indices& samples, Height heightOf) {
    figure::Segments intervals;
    figure::Points points{.subject = Subject::Sample};
    for (const Index sample : samples) {
        const annotation::Placement& placement = study.annotation.placements[sample];
        const figure::Point& point = points.points.emplace_back(
            samplePoint(study, shownGroups(study), sample, placement.time, heightOf(sample)));
        addInterval(intervals, study, placement.interval, point.y, point.colour);
    }
    panel.marks.emplace_back(std::move(intervals));
    panel.marks.emplace_back(std::move(points));
}

QString timesCaption(const Study& study, Index samples) {
    return (study.options.method == annotation::Method::Nearest
                ? Words::tr("Estimated times of %1.")
                : Words::tr("Estimated times of %1, with 95% intervals."))
        .arg(samplesText(samples));
}

} // namespace

figure::Figure overviewFigure(const Study& study, const Selection& selection) {
    Indices order = inOrderOfTime(study);
    std::ranges::reverse(order);
    figure::Panel panel = timePanel(study, Words::tr("Estimated time"), Words::tr("Samples, in order of time"));
    panel.y.categories = pick(study.samples.table.samples, order);
    panel.y.range = Range{-1, static_cast<double>(order.size())};
    addPlacements(panel, study, order, [row = 0.0](Index) mutable { return row++; });
    return {.panels = {std::move(panel)},
            .legend = groupLegend(study, {&shownGroups(study)}),
            .highlighted = selection,
            .caption = utf8(timesCaption(study, std::ssize(order))),
            .phases = study.phases};
}

figure::Figure clockFigure(const Study& study, const Selection& selection) {
    constexpr int hours = 12;
    constexpr double arcStep = 1.0 / 180;
    const double period = study.span.max;
    const auto at = [&](double time, double radius) {
        const double angle = 2 * std::numbers::pi * time / period;
        return std::pair(radius * std::sin(angle), radius * std::cos(angle));
    };
    figure::Segments strokes;
    const auto stroke = [&](std::pair<double, double> from, std::pair<double, double> to, figure::Colour colour) {
        strokes.segments.push_back({from.first, from.second, to.first, to.second, colour});
    };
    figure::Labels numerals{{{0, 0, withUnit(Words::tr("Time"), study.unit)}}};
    for (int hour = 0; hour < hours; ++hour) {
        const double time = period * hour / hours;
        stroke(at(time, 1), at(time, 1.04), figure::ink);
        numerals.labels.push_back({at(time, 1.14).first, at(time, 1.14).second, utf8(numberText(time))});
    }

    // Neighbours in time take different rings, so that their intervals do not hide each other.
    const Indices order = inOrderOfTime(study);
    const Index rings = std::clamp<Index>(std::ssize(order) / 3, 1, 14);
    figure::Points points{.subject = Subject::Sample};
    for (Index i = 0; i < std::ssize(order); ++i) {
        const annotation::Placement& placement = study.annotation.placements[order[i]];
        const double radius = 0.92 - 0.045 * static_cast<double>(i % rings);
        const auto [x, y] = at(placement.time, radius);
        const figure::Colour colour =
            points.points.emplace_back(samplePoint(study, shownGroups(study), order[i], x, y)).colour;
        const Range interval = placement.interval;
        const double length = interval.width() < 0 ? interval.width() + period : interval.width();
        for (int step = 0; step * arcStep * period < length; ++step) {
            stroke(at(interval.min + step * arcStep * period, radius),
                   at(interval.min + std::min((step + 1) * arcStep * period, length), radius), colour);
        }
    }
    const figure::Panel face{
        .isDiagram = true,
        .marks = {circle(0, 0, 1, figure::ink), std::move(strokes), std::move(numerals), std::move(points)}};
    return {.panels = {face},
            .legend = groupLegend(study, {&shownGroups(study)}),
            .highlighted = selection,
            .caption = utf8(timesCaption(study, std::ssize(order)))};
}

figure::Figure labelsFigure(const Study& study, const Selection& selection) {
    const Indices order = inOrderOfTime(study);
    const bool byTime = !asVector(study.recordedTimes).array().isNaN().all();
    figure::Panel panel = timePanel(study, Words::tr("Estimated time"), {});
    if (byTime) {
        panel.y.title = withUnit(Words::tr("Recorded time"), study.unit);
        panel.marks.emplace_back(diagonal(study.span));
        addPlacements(panel, study, order, [&](Index sample) { return study.recordedTimes[sample]; });
    } else {
        // Within its row, each sample of a phase gets a height of its own.
        std::map<std::size_t, double> seen;
        panel.y = {utf8(study.groups.recordedTitle), Range{-0.6, static_cast<double>(study.groups.names.size()) - 0.4},
                   study.groups.names};
        addPlacements(panel, study, order, [&](Index sample) {
            const auto group = study.groups.recorded[sample];
            const auto members = static_cast<double>(std::ranges::count(study.groups.recorded, group));
            return group ? static_cast<double>(*group) + 0.7 * ((seen[*group]++ + 0.5) / members - 0.5) : missing;
        });
    }
    const Indices doubted = indicesWhere(study.sampleCount(), [&](Index sample) { return study.mislabelled[sample]; });
    const auto differing = std::ranges::count_if(order, [&](Index sample) {
        return study.groups.recorded[sample] && study.groups.recorded[sample] != study.groups.estimated[sample];
    });
    QString caption = Words::tr(
        "What was recorded against what the genes say. A label outside the sample’s 95% interval is probably wrong.");
    if (!study.phases.intervals.empty()) {
        caption +=
            u' ' + Words::tr("Placed in another phase than recorded, surely or not: %1.").arg(samplesText(differing));
    }
    return {.panels = {std::move(panel)},
            .highlighted = {.samples = selection.samples.empty() ? pick(study.samples.table.samples, doubted)
                                                                 : selection.samples},
            .caption = utf8(caption),
            .phases = study.phases};
}

figure::Figure pcaFigure(const Study& study, const Selection& selection) {
    figure::Figure shown{.highlighted = selection,
                         .caption =
                             utf8(Words::tr("Principal components of %1. Samples of one phase should lie together.")
                                      .arg(samplesText(study.sampleCount())))};
    std::vector<const Membership*> memberships;
    if (study.groups.anyRecorded()) {
        shown.panels.push_back(
            pcaPanel(study, Words::tr("As recorded"), *memberships.emplace_back(&study.groups.recorded)));
    }
    shown.panels.push_back(
        pcaPanel(study, Words::tr("As estimated"), *memberships.emplace_back(&study.groups.estimated)));
    shown.columns = static_cast<int>(shown.panels.size());
    shown.legend = groupLegend(study, memberships);
    return shown;
}

figure::Figure growthFigure(const ReferenceSetup& setup, const Selection& /*selection*/) {
    const GrowthCurves& growth = setup.growth.value();
    figure::Panel panel = timePanel(setup, Words::tr("Time"), Words::tr("Optical density"));
    panel.x.range = Range{std::min(panel.x.range->min, growth.times.front() - setup.span.width() / 50),
                          std::max(panel.x.range->max, growth.times.back() + setup.span.width() / 50)};
    figure::Figure shown{.caption = utf8(setup.phasesProposed
                                             ? Words::tr("The cultures’ growth, and the phases that it suggests.")
                                             : Words::tr("The cultures’ growth, under the phases.")),
                         .phases = setup.phases};
    const double top = rangeOf(growth.densities.reshaped()).max;
    for (const Phase& phase : std::span(setup.phases.intervals).subspan(setup.phases.intervals.empty() ? 0 : 1)) {
        panel.marks.emplace_back(
            figure::Line{{phase.start, phase.start}, {0, top}, figure::muted, figure::Stroke::Dashed});
    }
    panel.marks.emplace_back(
        figure::Line{toStdVector(setup.growthFit.times), toStdVector(setup.growthFit.densities), figure::ink});
    for (Index culture = 0; culture < growth.densities.rows(); ++culture) {
        // Colours stand for phases here, so cultures differ in shape alone.
        const figure::Shape shape = figure::shapeOf(figure::series(culture));
        figure::Points readings{.size = figure::Points::Size::Small};
        for (Index i = 0; i < growth.densities.cols(); ++i) {
            readings.points.push_back(
                {growth.times[i], growth.densities(culture, i), figure::muted, shape, growth.cultures[culture]});
        }
        panel.marks.emplace_back(std::move(readings));
        shown.legend.entries.push_back({.label = growth.cultures[culture], .colour = figure::muted, .shape = shape});
    }
    shown.legend.entries.insert(shown.legend.entries.begin(),
                                {utf8(Words::tr("smoothed")), figure::ink, figure::LegendEntry::Glyph::Line});
    shown.panels = {std::move(panel)};
    return shown;
}

} // namespace chronoscope::annotate
