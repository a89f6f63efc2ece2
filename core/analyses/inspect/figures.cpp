#include "core/analyses/diagrams.h"
#include "core/analyses/inspect/first_look.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::inspect {
namespace {

figure::Point samplePoint(const FirstLook& look, Index sample, double x, double y) {
    const figure::Colour colour = look.colourOf(sample);
    return {x, y, colour, figure::shapeOf(colour), look.data.table.samples[sample]};
}

figure::Legend factorLegend(const FirstLook& look) {
    figure::Legend shown{utf8(look.factor.name.left(1).toUpper() + look.factor.name.mid(1))};
    for (const std::string& level : look.factor.levels) {
        shown.entries.push_back(pointEntry(level, look.factor.colourOf(level)));
    }
    return shown;
}

/// From the bottom up, so that the first sample is on top.
figure::Axis sampleRows(const FirstLook& look) {
    figure::Axis axis{utf8(Words::tr("Samples")), Range{-0.7, static_cast<double>(look.sampleCount()) - 0.3},
                      pick(look.data.table.samples, look.sampleOrder)};
    std::ranges::reverse(axis.categories);
    return axis;
}

std::string expressionTitle(const FirstLook& look) {
    if (look.data.scale == Scale::Counts) {
        return utf8(look.data.table.lengths.empty() ? Words::tr("Counts per million (log₂)") : Words::tr("TPM (log₂)"));
    }
    return utf8(look.data.scale == Scale::Log ? Words::tr("Expression, as in the file")
                                              : Words::tr("Expression (log₂)"));
}

figure::Panel boxesPanel(const FirstLook& look, const Matrix& quantiles, std::string title) {
    figure::Segments whiskers;
    figure::Boxes boxes;
    figure::Points medians{.subject = Subject::Sample, .size = figure::Points::Size::Tiny};
    auto y = static_cast<double>(look.sampleCount());
    for (const Index sample : look.sampleOrder) {
        const auto at = quantiles.row(sample);
        medians.points.push_back({.x = at[2], .y = --y, .name = look.data.table.samples[sample]});
        whiskers.segments.push_back({at[0], y, at[4], y, figure::muted});
        boxes.boxes.push_back({{at[1], at[3]}, {y - 0.3, y + 0.3}, look.colourOf(sample)});
    }
    return {.x = {std::move(title)},
            .y = sampleRows(look),
            .marks = {std::move(whiskers), std::move(boxes), std::move(medians)}};
}

/// A bar over each run of samples that share a level.
std::vector<figure::Span> levelSpans(const FirstLook& look) {
    std::vector<figure::Span> spans;
    for (Index place = 0; place < look.sampleCount() && !look.factor.levels.empty(); ++place) {
        const Index sample = look.sampleOrder[place];
        const auto x = static_cast<double>(place);
        if (spans.empty() || spans.back().label != look.factor.labels[sample]) {
            spans.push_back({x - 0.5, 0, look.factor.labels[sample], look.colourOf(sample)});
        }
        spans.back().end = x + 0.5;
    }
    return spans;
}

figure::Panel profilePanel(const FirstLook& look, Index gene) {
    const std::vector<double> times = look.data.sheet.times();
    const bool timed = distinctValues(times).size() > 1;
    const Vector logs = look.normaliser.logarithms({gene}).transpose();
    figure::Panel panel{.title = fullName(look.data.table.genes[gene], look.shortGeneNames[gene]),
                        .x = {timed ? withUnit(Words::tr("Time"), look.data.sheet.unit) : utf8(Words::tr("Samples"))},
                        .y = {expressionTitle(look)}};
    figure::Points points{.subject = Subject::Sample, .size = figure::Points::Size::Small};
    std::map<std::string, std::map<double, std::vector<double>>> byCondition;
    std::map<std::string, figure::Colour> colours;
    for (Index place = 0; place < look.sampleCount(); ++place) {
        const Index sample = look.sampleOrder[place];
        points.points.push_back(
            samplePoint(look, sample, timed ? times[sample] : static_cast<double>(place), logs[sample]));
        if (const std::string& condition = look.data.sheet.records[sample].condition;
            timed && !std::isnan(times[sample])) {
            byCondition[condition][times[sample]].push_back(logs[sample]);
            colours[condition] = look.factor.name == "condition" ? look.colourOf(sample) : figure::muted;
        }
    }
    for (const auto& [condition, byTime] : byCondition) {
        figure::Line line{.colour = colours[condition]};
        for (const auto& [time, values] : byTime) {
            line.x.push_back(time);
            line.y.push_back(mean(asVector(values)));
        }
        panel.marks.emplace_back(std::move(line));
    }
    if (!timed) {
        panel.x.categories = pick(look.data.table.samples, look.sampleOrder);
        panel.x.range = {-1, static_cast<double>(look.sampleCount())};
    }
    panel.marks.emplace_back(std::move(points));
    return panel;
}

} // namespace

figure::Figure distributionsFigure(const FirstLook& look, const Selection& selection) {
    figure::Figure shown{
        .panels = {boxesPanel(look, look.after, expressionTitle(look))},
        .legend = factorLegend(look),
        .highlighted = selection,
        .caption = utf8(
            Words::tr("Median, middle half and middle 90% of the expressed genes in each of %1. They should line up.")
                .arg(samplesText(look.sampleCount())))};
    if (look.data.scale == Scale::Counts) {
        shown.panels.insert(shown.panels.begin(), boxesPanel(look, look.before, utf8(Words::tr("Counts (log₂)"))));
        shown.panels[0].title = utf8(Words::tr("As read"));
        shown.panels[1].title = utf8(Words::tr("Normalised"));
        shown.panels[1].y = {{}, shown.panels[0].y.range, {{}}};
        shown.columns = 2;
    }
    return shown;
}

figure::Figure totalsFigure(const FirstLook& look, const Selection& selection) {
    const double unit = look.totals.maxCoeff() >= million ? million : 1;
    const QString title =
        look.data.scale == Scale::Counts ? Words::tr("Reads counted") : Words::tr("Sum of the values");
    figure::Boxes bars{.subject = Subject::Sample};
    auto y = static_cast<double>(look.sampleCount());
    for (const Index sample : look.sampleOrder) {
        --y;
        bars.boxes.push_back({{0, look.totals[sample] / unit},
                              {y - 0.35, y + 0.35},
                              look.colourOf(sample),
                              look.data.table.samples[sample]});
    }
    return {.panels = {{.x = {utf8(unit > 1 ? Words::tr("%1 (millions)").arg(title) : title)},
                        .y = sampleRows(look),
                        .marks = {std::move(bars)}}},
            .legend = factorLegend(look),
            .highlighted = selection,
            .caption = utf8(Words::tr("The size of each of %1. One far smaller than the rest is noisier.")
                                .arg(samplesText(look.sampleCount())))};
}

figure::Figure correlationsFigure(const FirstLook& look, const Selection& selection) {
    const Matrix ordered = look.correlations(look.sampleOrder, look.sampleOrder);
    const Vector lows = ordered.array().isNaN().select(1, ordered).colwise().minCoeff();
    const double lowest = std::min(std::floor(100 * quantile(lows, 0.25)) / 100, 0.99);
    figure::Axis rows = sampleRows(look);
    rows.range.reset();
    const std::vector<std::string> names = pick(look.data.table.samples, look.sampleOrder);
    return {.panels = {{.x = {.categories = names},
                        .y = std::move(rows),
                        .spans = levelSpans(look),
                        .marks = {figure::HeatMap{((ordered.array() - lowest) / (1 - lowest)).cwiseMax(0).cast<float>(),
                                                  figure::Colour::Role::Sequential, names, Subject::Sample}}}},
            .legend = {.bar = {{utf8(Words::tr("Correlation")), utf8(numberText(lowest)), "1",
                                figure::Colour::Role::Sequential}}},
            .highlighted = selection,
            .caption = utf8(Words::tr("Pearson’s r between %1, over the logarithms of the expressed genes. A pale "
                                      "cross is an outlier; a broken block may be a swap.")
                                .arg(samplesText(look.sampleCount())))};
}

figure::Figure samplesPcaFigure(const FirstLook& look, const Selection& selection) {
    figure::Points points{.subject = Subject::Sample};
    for (Index sample = 0; sample < look.pca.scores.rows(); ++sample) {
        points.points.push_back(samplePoint(look, sample, look.pca.scores(sample, 0), look.pca.scores(sample, 1)));
    }
    return {.panels = {componentsPanel(look.pca, std::move(points))},
            .legend = factorLegend(look),
            .highlighted = selection,
            .caption =
                utf8(Words::tr("Principal components of %1, over the expressed genes. Replicates should lie together.")
                         .arg(samplesText(look.sampleCount())))};
}

figure::Figure geneMapFigure(const FirstLook& look, const Selection& selection) {
    constexpr double fullColour = 2;
    figure::Axis rows{utf8(Words::tr("Genes, clustered")), {}, pick(look.shortGeneNames, look.heatMapGenes)};
    std::ranges::reverse(rows.categories);
    const Matrix levels = pickColumns(look.standardised(look.heatMapGenes), look.sampleOrder) / fullColour;
    const QString genes = genesText(std::ssize(look.heatMapGenes));
    return {.panels = {{.x = {.categories = pick(look.data.table.samples, look.sampleOrder)},
                        .y = std::move(rows),
                        .spans = levelSpans(look),
                        .marks = {figure::HeatMap{levels.cast<float>(), figure::Colour::Role::Diverging,
                                                  pick(look.data.table.genes, look.heatMapGenes), Subject::Gene}}}},
            .legend = {.bar = {{utf8(Words::tr("Standard deviations from the gene’s mean")), "−2", "2"}}},
            .highlighted = selection,
            .caption =
                utf8((look.listedGenes.empty() ? Words::tr("The most variable %1 in %2, ordered by average linkage.")
                                               : Words::tr("The listed %1 in %2, ordered by average linkage."))
                         .arg(genes, samplesText(look.sampleCount())))};
}

figure::Figure profilesFigure(const FirstLook& look, const Selection& selection) {
    constexpr std::size_t mostPanels = 9;
    Indices genes = selectedAmong(look.data.table.genes, selection.genes, mostPanels, -1);
    if (genes.front() < 0) {
        genes = look.listedGenes.empty() ? Indices{look.variableGenes.empty() ? 0 : look.variableGenes.front()}
                                         : look.listedGenes;
        genes.resize(std::min(genes.size(), mostPanels));
    }
    figure::Figure shown{
        .columns = static_cast<int>(std::ceil(std::sqrt(genes.size()))),
        .legend = factorLegend(look),
        .highlighted = selection,
        .caption =
            utf8(Words::tr("Each point is one of %1; along a course, lines join the means. Select up to nine genes.")
                     .arg(samplesText(look.sampleCount())))};
    for (const Index gene : genes) {
        shown.panels.push_back(profilePanel(look, gene));
        if (shown.columns > 1) {
            shown.panels.back().title = look.shortGeneNames[gene];
            shown.panels.back().y.title =
                (shown.panels.size() - 1) % shown.columns == 0 ? shown.panels.back().y.title : std::string();
        }
    }
    return shown;
}

} // namespace chronoscope::inspect
