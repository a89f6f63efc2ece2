#include "core/analyses/compare/figures.h"
#include "core/analyses/compare/report.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"
#include "core/stats/descriptive.h"

namespace chronoscope::compare {
namespace {

QString centredTitle(const Study& study) {
    return study.data.isLogarithmic() ? Words::tr("Relative (%1)").arg("log₂") : Words::tr("Relative");
}

/// Only the outer plots of a grid keep their axis titles.
void shareAxisTitles(figure::Figure& grid) {
    const Index count = std::ssize(grid.panels);
    for (Index i = 0; i < count; ++i) {
        if (i % grid.columns > 0) {
            grid.panels[i].y.title.clear();
        }
        if (i / grid.columns < (count - 1) / grid.columns) {
            grid.panels[i].x.title.clear();
        }
    }
}

figure::Figure curvesGrid(const Study& study, const Part& part, const std::vector<const Bunch*>& bunches, int columns) {
    constexpr std::size_t mostWithBands = 4;
    const bool hasBands = part.conditions.size() <= mostWithBands;
    figure::Figure grid{.columns = columns, .legend = conditionsLegend(study, part, figure::LegendEntry::Glyph::Line)};
    Range reach{0, 0};
    for (const Bunch* bunch : bunches) {
        figure::Panel& panel = grid.panels.emplace_back(
            figure::Panel{.title = utf8(QString("%1 (%L2)").arg(toQString(bunch->title)).arg(bunch->genes.size())),
                          .x = {withUnit(Words::tr("Time"), study.data.unit)},
                          .y = {utf8(centredTitle(study))},
                          .item = bunch->name});
        for (Index own = 0; own < std::ssize(part.conditions); ++own) {
            addCurve(panel, part, own, {bunch->mean.col(own), hasBands ? bunch->spread.col(own) : Vector()},
                     figure::series(part.conditions[own]));
        }
        reach = {std::min(reach.min, (bunch->mean - bunch->spread).minCoeff()),
                 std::max(reach.max, (bunch->mean + bunch->spread).maxCoeff())};
    }
    for (figure::Panel& panel : grid.panels) {
        panel.y.range = Range{1.05 * reach.min, 1.05 * reach.max};
    }
    shareAxisTitles(grid);
    grid.caption =
        utf8(hasBands ? Words::tr("Lines are the mean of the genes’ curves, and bands one standard deviation.")
                      : Words::tr("Lines are the mean of the genes’ curves."));
    return grid;
}

/// The selected bunches or else the clusters of the selected genes.
std::vector<const Bunch*> bunchesInFocus(const Study& study, const Part& part, const Selection& selection) {
    constexpr std::size_t mostShown = 6;
    std::vector<const Bunch*> bunches = part.selected(selection);
    for (const Index row : bunches.empty() ? selectedAmong(study.genes(), selection.genes, mostShown, -1) : Indices()) {
        if (const Index gene = row < 0 ? row : part.geneOfRow[row];
            gene >= 0 && !std::ranges::contains(bunches, &part.clusterOf(gene))) {
            bunches.push_back(&part.clusterOf(gene));
        }
    }
    bunches.resize(std::min(bunches.size(), mostShown));
    return bunches;
}

/// Few genes go by their names. Of many, each large group or cluster is named at its middle.
figure::Axis heatMapRows(const Study& study, const Part& part, const Indices& genes) {
    constexpr Index mostNamed = 25;
    const Index count = std::ssize(genes);
    const Indices upwards(genes.rbegin(), genes.rend());
    if (count <= mostNamed) {
        return {.categories = pick(study.shortGeneNames, part.rowsOf(upwards))};
    }
    const bool isGrouped = part.clustering().isGrouped;
    figure::Axis axis{utf8(isGrouped ? Words::tr("Genes, by group") : Words::tr("Genes, by cluster")),
                      {},
                      std::vector<std::string>(count)};
    for (Index first = 0, end = 0; first < count; first = end) {
        const Index group = part.clustering().groups[upwards[first]];
        while (end < count && part.clustering().groups[upwards[end]] == group) {
            ++end;
        }
        if (14 * (end - first) >= count) {
            axis.categories[(first + end) / 2] = isGrouped ? groupLetter(group) : std::to_string(group + 1);
        }
    }
    return axis;
}

Indices heatMapGenes(const Study& study, const Part& part) {
    constexpr Index fallback = 20;
    Indices genes = study.compares() ? part.compared->called : allIndices(part.profiles().genes());
    if (genes.empty()) {
        genes = ascendingOrder(-part.compared->distance);
        genes.resize(std::min(std::ssize(genes), fallback));
    }
    std::ranges::stable_sort(genes, {}, [&](Index gene) {
        return std::pair(part.clustering().groups[gene], part.clustering().clusters[gene]);
    });
    return genes;
}

} // namespace

figure::Figure galleryFigure(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    const bool isGrouped = part.clustering().isGrouped;
    auto bunches = part.ofKind(isGrouped ? Bunch::Kind::Group : Bunch::Kind::Cluster);
    // A stray gene or two deserve no plot here.
    std::erase_if(bunches, [](const Bunch* bunch) {
        return bunch->number >= comparison::mostToRead || (bunch->number > 0 && !bunch->list);
    });
    const int count = static_cast<int>(bunches.size());
    const int rows = count <= 3 ? 1 : std::max((count + 3) / 4, 2);
    figure::Figure gallery = curvesGrid(study, part, bunches, (count + rows - 1) / rows);
    gallery.highlighted.items = selection.items;
    gallery.caption += ' ' + utf8(stabilitySentence(part) + u' ' + Words::tr("Click a plot for its genes."));
    return gallery;
}

figure::Figure bunchesFigure(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    std::vector<const Bunch*> bunches = bunchesInFocus(study, part, selection);
    QString note;
    if (bunches.empty()) {
        bunches = part.ofKind(Bunch::Kind::Cluster);
        bunches.resize(std::min<std::size_t>(bunches.size(), 4));
        note = u' ' + (study.compares() && !part.compared->called.empty()
                           ? Words::tr("These clusters differ most; choose others in the table.")
                           : Words::tr("These clusters are the largest; choose others in the table."));
    }
    figure::Figure grid = curvesGrid(study, part, bunches, bunches.size() > 1 ? 2 : 1);
    grid.caption += utf8(note);
    return grid;
}

figure::Figure bunchTermsFigure(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    const auto chosen = bunchesInFocus(study, part, selection);
    const Bunch& bunch = chosen.empty() ? part.bunches.front() : *chosen.front();
    if (!bunch.list) {
        figure::Figure curves = curvesGrid(study, part, {&bunch}, 1);
        curves.caption = utf8(Words::tr("This cluster has too few genes to be tested for terms."));
        return curves;
    }
    figure::Figure bars = enrich::termsFigure(*study.terms, {.contrast = bunch.name});
    std::get<figure::Boxes>(bars.panels.front().marks.front()).subject = Subject::None; // The cluster stays selected.
    return bars;
}

figure::Figure heatMapFigure(const Study& study, const Selection& selection) {
    constexpr Index mostPanels = 12;
    const Part& part = study.selectedPart(selection);
    const Indices genes = heatMapGenes(study, part);
    figure::Figure drawn{.highlighted = {selection.genes}};
    std::vector<FloatMatrix> levels;
    const auto add = [&](const std::string& title, const Matrix& curves, Index own) {
        const Indices& at = part.profiles().basis.covered[own];
        levels.emplace_back(pickRows(curves, at).transpose().cast<float>());
        drawn.panels.push_back({.title = title,
                                .x = timeColumns(pick(part.profiles().basis.times, at), study.data.unit),
                                .y = {.categories = {{}}}});
    };
    for (Index own = 0; own < std::min(std::ssize(part.conditions), mostPanels); ++own) {
        add(study.data.groups[part.conditions[own]].name, part.profiles().centredCurves(genes, own), own);
    }
    if (study.compares()) {
        add(utf8(Words::tr("Difference")), part.compared->differences(genes), 1);
    }
    double fullColour = 1e-30;
    for (const FloatMatrix& own : levels) {
        fullColour = std::max(fullColour, quantile(own.cwiseAbs().rowwise().maxCoeff().cast<double>(), 0.9));
    }
    fullColour = QString::number(fullColour, 'g', 1).toDouble();
    const std::vector<std::string> names = pick(study.genes(), part.rowsOf(genes));
    for (std::size_t i = 0; i < levels.size(); ++i) {
        drawn.panels[i].marks = {
            figure::HeatMap{levels[i] / fullColour, figure::Colour::Role::Diverging, names, Subject::Gene}};
    }
    drawn.columns = std::min(static_cast<int>(levels.size()), 4);
    for (std::size_t i = 0; i < levels.size(); i += drawn.columns) {
        drawn.panels[i].y = heatMapRows(study, part, genes);
    }
    shareAxisTitles(drawn);
    drawn.legend.bar =
        figure::ColourBar{utf8(centredTitle(study)), utf8(u'−' + numberText(fullColour)), utf8(numberText(fullColour))};
    QString caption = Words::tr("The fitted curves of the clustered genes (%L1), each about its own mean.");
    if (study.compares()) {
        caption = part.compared->called.empty()
                      ? Words::tr("No gene differs; these are the fitted curves of the %L1 most distant.")
                      : Words::tr("The fitted curves of the genes that differ (%L1), each about its own mean.");
    }
    drawn.caption = utf8(caption.arg(genes.size()));
    return drawn;
}

figure::Figure chainsFigure(const Study& study, const Selection& selection) {
    const Part& part = study.selectedPart(selection);
    const figure::Span burnIn{1, static_cast<double>(study.options.sampler().burnIn), utf8(Words::tr("not used")),
                              figure::muted};
    figure::Figure traces{
        .panels = {{.y = {utf8(Words::tr("Clusters"))}, .spans = {burnIn}},
                   {.x = {utf8(Words::tr("Sweep"))}, .y = {utf8(Words::tr("Relative noise (log₂)"))}}}};
    for (const comparison::Chain& chain : part.clustering().chains) {
        const std::size_t number = traces.legend.entries.size();
        const figure::Colour colour = number == 0 ? figure::accent : figure::muted;
        traces.panels[0].marks.emplace_back(figure::Line{chain.sweeps(), chain.clusterCounts, colour});
        traces.panels[1].marks.emplace_back(figure::Line{chain.sweeps(), chain.logNoise, colour});
        traces.legend.entries.push_back(
            {utf8(Words::tr("Chain %1").arg(number + 1)), colour, figure::LegendEntry::Glyph::Line});
    }
    traces.caption =
        utf8(Words::tr("Two independent runs, which should level off together.") + u' ' + stabilitySentence(part));
    return traces;
}

} // namespace chronoscope::compare
