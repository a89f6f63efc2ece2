#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/rhythm/detectors.h"
#include "core/analyses/rhythm/figures.h"
#include "core/analyses/rhythm/report.h"
#include "core/analyses/rhythm/tables.h"
#include "core/analyses/wording.h"

#include <ranges>

namespace chronoscope::rhythms {
namespace {

/// A bar for each of the commonest combinations of sets, above dots that say which sets those are (an UpSet plot).
figure::Figure combinationsDiagram(const std::vector<NamedSet>& sets) {
    constexpr std::size_t mostBars = 12;
    std::map<Index, unsigned> setsOfGene;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        for (const Index gene : sets[set].members) {
            setsOfGene[gene] |= 1U << set;
        }
    }
    std::vector<Index> counts(1U << sets.size());
    for (const auto& [gene, combination] : setsOfGene) {
        ++counts[combination];
    }
    Indices combinations = indicesWhere(std::ssize(counts), [&](Index i) { return counts[i] > 0; });
    std::ranges::stable_sort(combinations, std::greater(), [&](Index i) { return counts[i]; });
    combinations = std::views::take(combinations, mostBars) | std::ranges::to<Indices>();

    constexpr double tallest = 6;
    const auto rowOf = [](std::size_t set) { return -0.7 * static_cast<double>(set + 1); };
    figure::Boxes bars;
    figure::Labels labels;
    figure::Points dots;
    figure::Segments links;
    for (std::size_t set = 0; set < sets.size(); ++set) {
        labels.labels.push_back({-0.7, rowOf(set),
                                 utf8(QString("%1 (%L2)").arg(toQString(sets[set].name)).arg(sets[set].members.size())),
                                 figure::Label::Anchor::Right});
    }
    for (const Index combination : combinations) {
        const auto x = static_cast<double>(bars.boxes.size());
        const auto count = static_cast<double>(counts[combination]);
        const double height = tallest * count / static_cast<double>(counts[combinations.front()]);
        bars.boxes.push_back({{x - 0.35, x + 0.35}, {0, height}, figure::series(0)});
        labels.labels.push_back({x, height + 0.35, utf8(numberText(count, 9))});
        const auto bits = static_cast<unsigned>(combination);
        links.segments.push_back({x, rowOf(std::countr_zero(bits)), x, rowOf(std::bit_width(bits) - 1), figure::ink});
        for (std::size_t set = 0; set < sets.size(); ++set) {
            if ((bits >> set & 1U) != 0) {
                dots.points.push_back({x, rowOf(set), figure::ink});
            }
        }
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
        links.segments.insert(links.segments.begin(), {-0.4, rowOf(set), static_cast<double>(combinations.size()) - 0.6,
                                                       rowOf(set), figure::muted});
    }
    return {.panels = {{.x = {.range = Range{-5, mostBars}},
                        .y = {.range = Range{rowOf(sets.size()), tallest + 0.8}},
                        .isDiagram = true,
                        .marks = {bars, links, dots, labels}}}};
}

figure::Panel votesPanel(const rhythm::Consensus& consensus, figure::Colour colour) {
    using Level = rhythm::Consensus::Level;
    const std::vector<double> votes = numbersOf(consensus.curve, &Level::votes).values;
    const auto top =
        static_cast<double>(std::max({consensus.curve[0].genes, consensus.curve[0].shuffledGenes, Index{1}}));
    figure::Panel panel{
        .x = {utf8(Words::tr("Votes needed"))},
        .y = {utf8(Words::tr("Genes")), Range{0, 1.05 * top}},
        .marks = {figure::Line{votes, numbersOf(consensus.curve, &Level::shuffledGenes).values, figure::muted},
                  figure::Line{votes, numbersOf(consensus.curve, &Level::genes).values, colour}}};
    if (consensus.threshold) {
        const auto x = static_cast<double>(*consensus.threshold);
        panel.marks.emplace_back(figure::Line{{x, x}, {0, 1.05 * top}, figure::ink, figure::Stroke::Dashed});
    }
    return panel;
}

figure::Panel approachesPanel(const Condition& condition, figure::Colour colour) {
    const std::vector<Approach> approaches = approachesOf(condition);
    figure::Panel panel{.x = {utf8(Words::tr("Genes called"))},
                        .y = {{}, Range{-0.6, static_cast<double>(approaches.size()) - 0.4}}};
    figure::Boxes bars;
    for (const Approach& approach : approaches | std::views::reverse) {
        const auto y = static_cast<double>(panel.y.categories.size());
        const auto shared = static_cast<double>(approach.sharedWith(condition));
        const std::string name = approach.name.label + ": " + utf8(genesText(std::ssize(approach.calls)));
        bars.boxes.push_back({{0, shared}, {y - 0.32, y + 0.32}, colour, name});
        bars.boxes.push_back(
            {{shared, static_cast<double>(approach.calls.size())}, {y - 0.32, y + 0.32}, figure::muted, name});
        panel.y.categories.push_back(approach.name.label);
    }
    panel.marks = {std::move(bars)};
    return panel;
}

} // namespace

figure::Figure detectorsFigure(const Study& study, const Selection& selection) {
    const Condition& condition = study.conditions[study.selectedCondition(selection)];
    std::vector<NamedSet> sets;
    QStringList rules;
    for (const Opinion& opinion : condition.opinions) {
        sets.push_back({utf8(choiceOf(opinion.method).label), opinion.calls});
        rules << ruleText(study, opinion.method);
    }
    rules.removeDuplicates();
    const bool asCircles = sets.size() == 2 || sets.size() == 3;
    figure::Figure drawn = asCircles ? vennDiagram(sets) : combinationsDiagram(sets);
    drawn.panels.front().title = condition.name();
    drawn.caption =
        utf8(Words::tr("Of %1, those that each detector calls (%2) on %3.")
                 .arg(genesText(std::ssize(condition.tested())), rules.join("; "), designText(condition)) +
             (asCircles ? QString()
                        : u' ' + Words::tr("A bar counts the genes that just the dotted detectors call; the "
                                           "commonest combinations are shown.")));
    return drawn;
}

figure::Figure consensusFigure(const Study& study, const Selection& selection) {
    using Glyph = figure::LegendEntry::Glyph;
    const std::size_t which = study.selectedCondition(selection);
    const Condition& condition = study.conditions[which];
    const rhythm::Consensus& consensus = *condition.consensus;
    const figure::Colour colour = figure::series(which);
    QString caption =
        Words::tr("Left: the genes with at least so many votes in %1 rounds, each a draw from %2. Right: the "
                  "same detector on other uses of the replicates.")
            .arg(QString::number(study.options.rounds), designText(condition));
    figure::Legend legend{condition.name(),
                          {{utf8(Words::tr("real genes")), colour, Glyph::Line},
                           {utf8(Words::tr("shuffled genes")), figure::muted, Glyph::Line},
                           {utf8(Words::tr("in the consensus")), colour, Glyph::Box},
                           {utf8(Words::tr("not in it")), figure::muted, Glyph::Box}}};
    if (consensus.threshold) {
        legend.entries.insert(legend.entries.begin() + 2,
                              {utf8(Words::tr("threshold")), figure::ink, Glyph::DashedLine});
        if (const double rate = consensus.curve[*consensus.threshold - 1].falseDiscoveryRate; !std::isnan(rate)) {
            caption += u' ' + Words::tr("At %1 votes, the estimated false discovery rate is %2.")
                                  .arg(QString::number(*consensus.threshold), numberText(rate, 2));
        }
    }
    return {.panels = {votesPanel(consensus, colour), approachesPanel(condition, colour)},
            .columns = 2,
            .legend = legend,
            .caption = utf8(caption)};
}

} // namespace chronoscope::rhythms
