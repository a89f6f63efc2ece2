#include "core/analyses/agreement/candidates.h"
#include "core/analyses/annotate/figure_parts.h"
#include "core/analyses/wording.h"

#include <set>

namespace chronoscope::agreement {

figure::Figure componentsFigure(const Agreement& agreement, const Selection& selection) {
    figure::Figure shown{
        .columns = 2,
        .highlighted = selection,
        .caption = utf8(
            Words::tr("The same principal components under each annotation. In a good one, the colours lie apart."))};
    std::vector<const annotate::Membership*> memberships;
    for (const Candidate& candidate : agreement.candidates) {
        shown.panels.push_back(annotate::pcaPanel(agreement.study, toQString(candidate.name.label),
                                                  *memberships.emplace_back(&candidate.groups)));
    }
    shown.legend = annotate::groupLegend(agreement.study, memberships);
    return shown;
}

figure::Figure distancesFigure(const Agreement& agreement, const Selection& /*selection*/) {
    constexpr Index mostPairs = 4000;
    const Index pairs = agreement.pcaDistances.size();
    figure::Figure shown{.columns = 2,
                         .caption = utf8(Words::tr("Pairs of samples. Those that are alike should be close in time; r "
                                                   "is Pearson’s correlation over all %L1 pairs.")
                                             .arg(pairs))};
    for (const Candidate& candidate : agreement.candidates) {
        figure::Points points{.size = figure::Points::Size::Tiny};
        for (Index pair = 0; pair < pairs; pair += 1 + pairs / mostPairs) {
            points.points.push_back({candidate.timeDistances[pair], agreement.pcaDistances[pair], figure::accent});
        }
        if (!std::isnan(candidate.correlation)) {
            shown.panels.push_back({.title = utf8(Words::tr("%1: r = %L2")
                                                      .arg(toQString(candidate.name.label))
                                                      .arg(candidate.correlation, 0, 'f', 3)),
                                    .x = {withUnit(Words::tr("Distance in time"), agreement.study.unit)},
                                    .y = {utf8(Words::tr("Distance in the PCA"))},
                                    .marks = {std::move(points)}});
        }
    }
    return shown;
}

figure::Figure thresholdFigure(const Agreement& agreement, const Selection& /*selection*/) {
    figure::Figure shown{.panels = {{.x = {utf8(Words::tr("Least log₂ fold change, either way")), rangeOf(thresholds)},
                                     .y = {utf8(Words::tr("Differential genes (q < 0.05)"))}}},
                         .caption = utf8(Words::tr("Summed over consecutive phases. Purer phases give more, but so "
                                                   "does inferring them from the same genes."))};
    for (const Candidate& candidate : agreement.candidates) {
        const figure::Colour colour = figure::series(shown.legend.entries.size());
        shown.panels.front().marks.emplace_back(figure::Line{
            toStdVector(thresholds),
            toStdVector(thresholds.unaryExpr([&](double least) { return candidate.differences(least); })), colour});
        shown.legend.entries.push_back({candidate.name.label, colour, figure::LegendEntry::Glyph::Line});
    }
    return shown;
}

figure::Figure sharedGenesFigure(const Agreement& agreement, const Selection& /*selection*/) {
    std::vector<NamedSet> sets;
    for (const Candidate& candidate : agreement.candidates) {
        std::set<Index> genes;
        for (const auto& contrast : candidate.contrasts) {
            std::ranges::copy(contrast.differences.called(falseDiscoveryRate, 1), std::inserter(genes, genes.end()));
        }
        if (agreement.candidates.size() <= 3 || candidate.name.code != "nearest") {
            sets.push_back({candidate.name.label, {genes.begin(), genes.end()}});
        }
    }
    figure::Figure venn = vennDiagram(sets);
    venn.caption =
        utf8(Words::tr("Genes that change at least two-fold, at q < 0.05, between any two consecutive phases."));
    return venn;
}

} // namespace chronoscope::agreement
