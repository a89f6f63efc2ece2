#include "core/analyses/compare/figures.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/factors.h"
#include "core/analyses/wording.h"
#include "core/numeric/splines.h"

namespace chronoscope::compare {
namespace {

figure::Panel samplesPanel(const Study& study, const Part& part, Index row) {
    figure::Points points{.subject = Subject::Sample, .size = figure::Points::Size::Small};
    for (const comparison::Sample& sample : part.profiles().design) {
        const figure::Colour colour = figure::series(part.conditions[sample.condition]);
        points.points.push_back({sample.time, study.data.values(row, sample.column), colour, figure::shapeOf(colour),
                                 study.data.course.table.samples[sample.column]});
    }
    figure::Panel panel{.title = fullName(study.genes()[row], study.shortGeneNames[row]),
                        .x = {withUnit(Words::tr("Time"), study.data.unit)},
                        .y = {utf8(study.data.valuesTitle())},
                        .marks = {std::move(points)}};
    const Index gene = part.geneOfRow[row];
    for (Index own = 0; gene >= 0 && own < std::ssize(part.conditions); ++own) {
        const figure::Colour colour = figure::series(part.conditions[own]);
        if (study.compares()) {
            addCurve(panel, part, own, part.compared->curveOf(gene, part.compared->refit(study.data.values, gene), own),
                     colour);
        } else {
            const Vector fitted = part.profiles().basis.curve(own) * part.profiles().fits[gene].coordinates;
            addCurve(panel, part, own, {fitted}, colour);
            addCurve(panel, part, own,
                     {fitted - part.profiles().centredCurves({gene}, own) + part.clusterOf(gene).mean.col(own)}, colour,
                     figure::Stroke::Dashed);
        }
    }
    return panel;
}

/// Each run of times reaches halfway to its neighbours.
std::vector<figure::Span> spansOf(const std::vector<double>& times, const Indices& apart, figure::Colour colour) {
    std::vector<figure::Span> spans;
    for (const Index at : apart) {
        const double start = std::midpoint(times[std::max<Index>(at - 1, 0)], times[at]);
        if (spans.empty() || spans.back().end < start) {
            spans.push_back({start, start, utf8(Words::tr("apart")), colour});
        }
        spans.back().end = std::midpoint(times[at], times[std::min(at + 1, std::ssize(times) - 1)]);
    }
    return spans;
}

figure::Panel differencePanel(const Study& study, const Part& part, Index gene) {
    const std::vector<double>& times = part.profiles().basis.times;
    figure::Panel panel{
        .x = {withUnit(Words::tr("Time"), study.data.unit)},
        .y = {utf8(study.data.isLogarithmic() ? Words::tr("Difference (log₂)") : Words::tr("Difference"))},
        .marks = {figure::Line{{times.front(), times.back()}, {0, 0}, figure::muted, figure::Stroke::Dashed}}};
    if (gene >= 0 && !std::isnan(part.compared->q[gene])) {
        const comparison::Estimate difference =
            part.compared->differenceOf(gene, part.compared->refit(study.data.values, gene));
        addCurve(panel, part, 1, difference, figure::ink);
        if (part.isCalled(gene)) {
            panel.spans = spansOf(times, comparison::timesApart(difference), figure::series(part.conditions.back()));
        }
    }
    return panel;
}

QString verdictOn(const Study& study, const Part& part, Index gene) {
    const QString q = chanceText(part.compared->q[gene]);
    if (!part.isCalled(gene)) {
        return Words::tr("No difference is shown (q = %1).").arg(q);
    }
    if (std::isnan(part.apart[gene].min)) {
        return Words::tr("The courses differ (q = %1), though no single time stands out.").arg(q);
    }
    return part.apart[gene].min == part.profiles().basis.times.front()
               ? Words::tr("The courses differ (q = %1) from the start.").arg(q)
               : Words::tr("The courses differ (q = %1), and have parted by %2.")
                     .arg(q, timeText(part.apart[gene].min, study.data.unit));
}

QString geneCaption(const Study& study, const Part& part, Index gene) {
    if (gene < 0 || (study.compares() && std::isnan(part.compared->q[gene]))) {
        return Words::tr("This gene was left out: it is constant, or has too few reads or values.");
    }
    QStringList sentences;
    if (study.compares()) {
        sentences << verdictOn(study, part, gene)
                  << (part.profiles().basis.nested
                          ? Words::tr(
                                "Bands are 95% intervals within subjects; the difference counts from the first time.")
                          : Words::tr("Bands are 95% intervals."));
    } else {
        QStringList shares;
        for (const comparison::Membership& membership : part.clustering().memberships[gene]) {
            shares << Words::tr("cluster %1 (%2)").arg(membership.cluster + 1).arg(percentText(membership.probability));
        }
        sentences << Words::tr("Membership: %1. Its own curve is solid, and its cluster’s dashed.")
                         .arg(listText(shares.mid(0, 4)));
    }
    if (part.profiles().basis.levels > 1) {
        sentences << Words::tr("Curves are for the average batch and subject.");
    }
    return sentences.join(u' ');
}

} // namespace

void addCurve(figure::Panel& panel, const Part& part, Index own, const comparison::Estimate& curve,
              figure::Colour colour, figure::Stroke stroke) {
    const Indices& at = part.profiles().basis.covered[own];
    const std::vector<double> times = pick(part.profiles().basis.times, at);
    if (times.size() < 2) {
        panel.marks.emplace_back(figure::Points{{{times.front(), curve.value[at.front()], colour}}});
        return;
    }
    const Index steps = std::max<Index>(60 / std::ssize(times), 1);
    const std::vector<double> x = subdivided(times, steps);
    const auto smooth = [&](const Vector& values) { return monotoneCurve(times, values(at), steps); };
    if (curve.margin.size() > 0 && curve.margin.allFinite()) {
        panel.marks.emplace_back(
            figure::Band{x, smooth(curve.value - curve.margin), smooth(curve.value + curve.margin), colour});
    }
    panel.marks.emplace_back(figure::Line{x, smooth(curve.value), colour, stroke});
}

figure::Legend conditionsLegend(const Study& study, const Part& part, figure::LegendEntry::Glyph glyph) {
    figure::Legend legend;
    for (const Index condition : part.conditions) {
        if (const std::string& name = study.data.groups[condition].name; !name.empty()) {
            legend.entries.emplace_back(pointEntry(name, figure::series(condition))).glyph = glyph;
        }
    }
    return legend;
}

figure::Figure geneFigure(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    const Indices rows = selectedAmong(study.genes(), selection.genes, study.compares() ? 3 : 6, part.ranked.front());
    figure::Figure drawn{.columns = static_cast<int>(std::min<std::size_t>(rows.size(), study.compares() ? 3 : 2)),
                         .legend = conditionsLegend(study, part, figure::LegendEntry::Glyph::Point),
                         .highlighted = {.samples = selection.samples}};
    for (const Index row : rows) {
        drawn.panels.push_back(samplesPanel(study, part, row));
    }
    for (std::size_t i = 0; study.compares() && i < rows.size(); ++i) {
        drawn.panels[i].x.title.clear();
        drawn.panels.push_back(differencePanel(study, part, part.geneOfRow[rows[i]]));
    }
    const QString caption = geneCaption(study, part, part.geneOfRow[rows.front()]);
    drawn.caption = rows.size() == 1 ? utf8(caption) : study.shortGeneNames[rows.front()] + ": " + utf8(caption);
    return drawn;
}

figure::Figure rankingFigure(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    const comparison::Comparison& found = *part.compared;
    const bool hasP = study.options.test != comparison::Test::Permutation;
    const double least = hasP ? 1e-300 : 1 / static_cast<double>(study.options.permutations * found.q.size());
    const figure::Colour colour = figure::series(part.conditions.back());
    figure::Points others{.subject = Subject::Gene, .size = figure::Points::Size::Tiny};
    figure::Points called = others;
    for (Index gene = 0; gene < found.q.size(); ++gene) {
        const bool differs = part.isCalled(gene);
        (differs ? called : others)
            .points.push_back({found.distance[gene],
                               0 - std::log10(std::max((hasP ? found.p : found.q)[gene], least)),
                               differs ? colour : figure::muted,
                               {},
                               study.genes()[found.profiles.rows[gene]]});
    }
    return {
        .panels = {{.title = contrastName(study.control(), part.name),
                    .x = {utf8(Words::tr("Distance"))},
                    .y = {utf8(hasP ? Words::tr("−log₁₀ p") : Words::tr("−log₁₀ q"))},
                    .marks = {std::move(others), std::move(called)}}},
        .legend = {{},
                   {{utf8(Words::tr("q ≤ %1 (%L2)").arg(numberText(study.options.largestQ)).arg(found.called.size())),
                     colour}}},
        .highlighted = selection,
        .caption = utf8(Words::tr("The distance is how far apart the curves of the gene’s clusters lie. A grey gene "
                                  "far to the right is in a cluster that changes, but its own change is not sure."))};
}

} // namespace chronoscope::compare
