#include "core/analyses/diagrams.h"
#include "core/analyses/differential/contrasts.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

#include <ranges>

namespace chronoscope::differential {
namespace {

QString higherIn(const std::string& level) {
    return Words::tr("higher in %1").arg(toQString(level));
}

QString significance(const Contrasts& contrasts) {
    return Words::tr("q < %1").arg(numberText(contrasts.options.falseDiscoveryRate));
}

std::string foldChangeTitle() {
    return utf8(Words::tr("log₂ fold change"));
}

/// Every gene as a point; one that is called has the colour of the group in which it is higher.
figure::Figure geneCloud(const Contrasts& contrasts, const Selection& selection, figure::Panel panel, const Vector& x,
                         const Vector& y) {
    const Contrast& contrast = contrasts.selected(selection);
    const std::array colours{contrasts.factor.colourOf(contrast.earlier), contrasts.factor.colourOf(contrast.later)};
    std::array<figure::Points, 3> clouds;
    clouds.fill({.subject = Subject::Gene, .size = figure::Points::Size::Tiny});
    for (Index gene = 0; gene < x.size(); ++gene) {
        const bool called = contrast.differences.tests.q[gene] < contrasts.options.falseDiscoveryRate;
        const std::size_t side = contrast.differences.logFoldChange[gene] > 0 ? 1 : 0;
        clouds[called ? 1 + side : 0].points.push_back(
            {x[gene], y[gene], called ? colours[side] : figure::muted, {}, contrasts.samples.table.genes[gene]});
    }
    const auto entry = [&](const std::string& level, std::size_t side) {
        return figure::LegendEntry{utf8(QString("%1 (%L2)").arg(higherIn(level)).arg(clouds[1 + side].points.size())),
                                   colours[side]};
    };
    const figure::Legend legend{{}, {entry(contrast.earlier, 0), entry(contrast.later, 1)}};
    panel.title = contrast.name();
    std::ranges::move(clouds, std::back_inserter(panel.marks));
    return {.panels = {std::move(panel)},
            .legend = legend,
            .highlighted = selection,
            .caption = utf8(Words::tr("Coloured genes have %1. A positive change is %2.")
                                .arg(significance(contrasts), higherIn(contrast.later)))};
}

/// The samples of the ordered groups, group by group.
Indices samplesByGroup(const Contrasts& contrasts) {
    Indices samples;
    for (const std::string& level : contrasts.order) {
        const auto& labels = contrasts.factor.labels;
        std::ranges::copy(indicesWhere(std::ssize(labels), [&](Index sample) { return labels[sample] == level; }),
                          std::back_inserter(samples));
    }
    return samples;
}

} // namespace

figure::Figure countsFigure(const Contrasts& contrasts, const Selection& /*selection*/) {
    figure::Panel panel{.x = {utf8(Words::tr("Genes with %1").arg(significance(contrasts)))},
                        .y = {{}, Range{-0.7, static_cast<double>(contrasts.all.size()) - 0.3}}};
    figure::Boxes bars;
    for (const Contrast& contrast : contrasts.all | std::views::reverse) {
        const Indices called = contrast.differences.called(contrasts.options.falseDiscoveryRate);
        const auto up = static_cast<double>((contrast.differences.logFoldChange(called).array() > 0).count());
        const auto row = static_cast<double>(panel.y.categories.size());
        bars.boxes.push_back({{0, up}, {row, row + 0.28}, figure::diverging(0.8)});
        bars.boxes.push_back(
            {{0, static_cast<double>(called.size()) - up}, {row - 0.28, row}, figure::diverging(-0.8)});
        panel.y.categories.push_back(contrast.name());
    }
    panel.marks = {std::move(bars)};
    return {.panels = {std::move(panel)},
            .legend = {{},
                       {{utf8(Words::tr("higher in the first named")), figure::diverging(0.8),
                         figure::LegendEntry::Glyph::Box},
                        {utf8(Words::tr("lower in the first named")), figure::diverging(-0.8),
                         figure::LegendEntry::Glyph::Box}}},
            .caption = utf8(Words::tr("How many genes differ between each group and the one before."))};
}

figure::Figure volcanoFigure(const Contrasts& contrasts, const Selection& selection) {
    const Differences& differences = contrasts.selected(selection).differences;
    return geneCloud(contrasts, selection, {.x = {foldChangeTitle()}, .y = {utf8(Words::tr("−log₁₀ p"))}},
                     differences.logFoldChange,
                     differences.tests.p.unaryExpr([](double p) { return 0 - std::log10(std::max(p, 1e-300)); }));
}

figure::Figure meanDifferenceFigure(const Contrasts& contrasts, const Selection& selection) {
    const Differences& differences = contrasts.selected(selection).differences;
    const Range means = rangeOf(differences.meanLog);
    return geneCloud(contrasts, selection,
                     {.x = {utf8(Words::tr("Mean expression (log₂)"))},
                      .y = {foldChangeTitle()},
                      .marks = {figure::Line{{means.min, means.max}, {0, 0}, figure::ink, figure::Stroke::Dashed}}},
                     differences.meanLog, differences.logFoldChange);
}

figure::Figure heatMapFigure(const Contrasts& contrasts, const Selection& selection) {
    constexpr std::size_t mostGenes = 24; // As many as can be named on a laptop screen.
    constexpr double fullColour = 2;      // Standard deviations.
    const Contrast& contrast = contrasts.selected(selection);
    Indices genes = ascendingOrder(contrast.differences.tests.p);
    genes.resize(std::min(genes.size(), mostGenes));
    genes = pick(genes, ascendingOrder(contrast.differences.logFoldChange(genes)));
    const Indices samples = samplesByGroup(contrasts);
    const Matrix logs = pickColumns(contrasts.normaliser.logarithms(genes), samples);
    const RowMoments moments = rowMoments(logs);

    figure::Panel panel{
        .x = {utf8(Words::tr("Samples, by %1").arg(contrasts.factor.name)),
              Range{-0.5, static_cast<double>(samples.size()) - 0.5}, std::vector<std::string>(samples.size())},
        .y = {{}, Range{-0.5, static_cast<double>(genes.size()) - 0.5}, pick(contrasts.shortGeneNames, genes)}};
    for (Index column = 0; column < logs.cols(); ++column) {
        const auto x = static_cast<double>(column);
        const std::string& level = contrasts.factor.labels[samples[column]];
        if (panel.spans.empty() || panel.spans.back().label != level) {
            panel.spans.push_back({x - 0.5, x, level, contrasts.factor.colourOf(level)});
        }
        panel.spans.back().end = x + 0.5;
    }
    const Matrix levels =
        (logs.colwise() - moments.mean).array().colwise() / (fullColour * moments.variance.array().sqrt());
    std::ranges::reverse(genes);
    panel.marks = {figure::HeatMap{levels.colwise().reverse().cast<float>(), figure::Colour::Role::Diverging,
                                   pick(contrasts.samples.table.genes, genes), Subject::Gene}};
    return {.panels = {std::move(panel)},
            .legend = {.bar = {{utf8(Words::tr("Standard deviations from the gene’s mean")), "−2", "2"}}},
            .highlighted = {.genes = selection.genes},
            .caption = utf8(Words::tr("The %1 with the smallest p in %2. Grey values are missing.")
                                .arg(genesText(std::ssize(genes)), toQString(contrast.name())))};
}

figure::Figure overlapFigure(const Contrasts& contrasts, const Selection& selection) {
    const double rate = contrasts.options.falseDiscoveryRate;
    const Contrast& chosen = contrasts.selected(selection);
    std::vector<NamedSet> sets;
    if (contrasts.all.size() == 1) {
        sets = {{utf8(significance(contrasts)), chosen.differences.called(rate)},
                {utf8(Words::tr("two-fold or more")), chosen.differences.called(2, 1)}};
    } else {
        const Index count = std::min<Index>(3, std::ssize(contrasts.all));
        const Index first = std::clamp<Index>(&chosen - contrasts.all.data() - 1, 0, std::ssize(contrasts.all) - count);
        for (const Contrast& contrast : std::span(contrasts.all).subspan(first, count)) {
            sets.push_back({contrast.name(), contrast.differences.called(rate)});
        }
    }
    figure::Figure venn = vennDiagram(sets);
    venn.caption =
        utf8(contrasts.all.size() == 1
                 ? Words::tr("Genes that change surely, and genes that change much.")
                 : Words::tr("Genes with %1 in the chosen contrast and its neighbours.").arg(significance(contrasts)));
    return venn;
}

figure::Figure groupsFigure(const Contrasts& contrasts, const Selection& selection) {
    const ExpressionTable& table = contrasts.samples.table;
    const Index gene = selectedAmong(table.genes, selection.genes, 1,
                                     ascendingOrder(contrasts.selected(selection).differences.tests.p).front())
                           .front();
    const Vector logs = contrasts.normaliser.logarithms({gene}).transpose();
    figure::Points points{.subject = Subject::Sample};
    figure::Segments means;
    for (const std::string& level : contrasts.order) {
        const auto x = static_cast<double>(means.segments.size());
        const Indices members =
            indicesWhere(logs.size(), [&](Index sample) { return contrasts.factor.labels[sample] == level; });
        const figure::Colour colour = contrasts.factor.colourOf(level);
        for (std::size_t i = 0; i < members.size(); ++i) {
            const double spread = 0.5 * ((static_cast<double>(i) + 0.5) / static_cast<double>(members.size()) - 0.5);
            points.points.push_back(
                {x + spread, logs[members[i]], colour, figure::shapeOf(colour), table.samples[members[i]]});
        }
        const double average = mean(logs(members));
        means.segments.push_back({x - 0.33, average, x + 0.33, average, figure::ink});
    }
    const figure::Panel panel{
        .title = fullName(table.genes[gene], contrasts.shortGeneNames[gene]),
        .x = {{}, Range{-0.5, static_cast<double>(contrasts.order.size()) - 0.5}, contrasts.order},
        .y = {utf8(contrasts.samples.scale == Scale::Counts ? Words::tr("Counts per million (log₂)")
                                                            : Words::tr("Expression (log₂)"))},
        .marks = {std::move(means), std::move(points)}};
    return {.panels = {panel},
            .highlighted = {.samples = selection.samples},
            .caption = utf8(Words::tr("Each point is a sample, and each bar its group’s mean."))};
}

} // namespace chronoscope::differential
