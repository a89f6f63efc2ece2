#include "core/analyses/diagrams.h"
#include "core/analyses/enrich/tested_lists.h"
#include "core/analyses/wording.h"
#include "core/data/index_sets.h"

namespace chronoscope::enrich {
namespace {

constexpr std::size_t mostTermRows = 22;

bool isSelected(const TestedLists& tested, const Selection& selection, Index set) {
    return std::ranges::contains(selection.items, tested.genes.sets.sets[set].name);
}

/// The first on top.
figure::Axis termsAxis(const TestedLists& tested, const Indices& sets) {
    constexpr Index leastRows = 8; // Or two bars would fill the panel.
    figure::Axis axis{.range = Range{static_cast<double>(std::min<Index>(std::ssize(sets) - leastRows, 0)) - 0.6,
                                     static_cast<double>(sets.size()) - 0.4}};
    std::transform(sets.rbegin(), sets.rend(), std::back_inserter(axis.categories),
                   [&](Index set) { return tested.genes.sets.sets[set].name; });
    axis.categories.resize(std::max<std::size_t>(sets.size(), 1));
    return axis;
}

} // namespace

figure::Figure termsFigure(const TestedLists& tested, const Selection& selection) {
    const Index list = selectedAmong(tested.names, {selection.contrast}, 1, 0).front();
    const std::vector<SetTest> distinct = tested.distinct(list);
    const figure::Colour strong = figure::sequential(0.8);
    const figure::Colour pale = figure::sequential(0.3);
    std::vector<SetTest> tests = tested.ranked(list);
    tests.resize(std::min(tests.size(), mostTermRows));
    for (const SetTest& test : std::ranges::equal_range(tested.enrichment.tests, list, {}, &SetTest::list)) {
        if (tests.size() < mostTermRows + 4 && isSelected(tested, selection, test.set) &&
            !std::ranges::contains(tests, test.set, &SetTest::set)) {
            tests.push_back(test);
        }
    }
    std::ranges::stable_sort(tests, {}, &SetTest::logP);
    const double longest = std::max(tests.empty() ? 0 : tests.front().strength(), 3.0);
    figure::Boxes bars{.subject = Subject::Item};
    figure::Labels counts;
    Indices sets;
    for (const SetTest& test : tests) {
        const auto y = static_cast<double>(tests.size() - 1 - sets.size());
        sets.push_back(test.set);
        const figure::Colour colour = std::ranges::contains(distinct, test.set, &SetTest::set) ? strong : pale;
        bars.boxes.push_back({{0, test.strength()},
                              {y - 0.36, y + 0.36},
                              test.q <= tested.options.falseDiscoveryRate ? colour : figure::muted,
                              tested.genes.sets.sets[test.set].name});
        counts.labels.push_back({test.strength() + longest / 50, y,
                                 std::to_string(test.overlap) + "/" + std::to_string(test.setSize),
                                 figure::Label::Anchor::Left});
    }
    const QString sizes = Words::tr("The list has %L1 of the %L2 annotated genes of the background.")
                              .arg(intersection(tested.lists[list], tested.enrichment.universe).size())
                              .arg(tested.enrichment.universe.size());
    const QString rate = QString::number(tested.options.falseDiscoveryRate);
    return {.panels = {{.title = tested.names[list],
                        .x = {utf8(Words::tr("−log₁₀ p")), Range{0, 1.35 * longest}},
                        .y = termsAxis(tested, sets),
                        .marks = {std::move(bars), std::move(counts)}}},
            .legend = {{},
                       {{utf8(Words::tr("distinct")), strong, figure::LegendEntry::Glyph::Box},
                        {utf8(Words::tr("repeats a stronger term")), pale, figure::LegendEntry::Glyph::Box}}},
            .highlighted = selection,
            .caption =
                utf8((tested.enriched(list).empty() ? Words::tr("No term reaches q ≤ %1; the best are in grey. %2")
                                                    : Words::tr("Terms with q ≤ %1, and how many of each "
                                                                "term’s genes are on the list. %2"))
                         .arg(rate, sizes))};
}

figure::Figure listsFigure(const TestedLists& tested, const Selection& selection) {
    std::vector<std::vector<SetTest>> ranked;
    ranked.reserve(tested.lists.size());
    for (Index list = 0; list < std::ssize(tested.lists); ++list) {
        ranked.push_back(tested.enriched(list).empty() ? std::vector<SetTest>() : tested.ranked(list));
    }
    std::vector<SetTest> shown; // Each list in turn has its next best.
    for (std::size_t rank = 0; rank < mostTermRows; ++rank) {
        for (const auto& tests : ranked) {
            if (rank < tests.size() && shown.size() < mostTermRows &&
                !std::ranges::contains(shown, tests[rank].set, &SetTest::set)) {
                shown.push_back(tests[rank]);
            }
        }
    }
    std::ranges::stable_sort(shown, {}, &SetTest::list);
    Indices sets;
    std::ranges::transform(shown, std::back_inserter(sets), &SetTest::set);
    figure::Boxes cells{.subject = Subject::Item};
    for (const SetTest& test : tested.enrichment.tests) {
        if (const auto row = std::ranges::find(sets, test.set);
            row != sets.end() && test.q <= tested.options.falseDiscoveryRate) {
            const auto x = static_cast<double>(test.list);
            const auto y = static_cast<double>(sets.end() - row - 1);
            cells.boxes.push_back({{x - 0.46, x + 0.46},
                                   {y - 0.44, y + 0.44},
                                   figure::sequential(shadeOf(test.strength())),
                                   tested.genes.sets.sets[test.set].name});
        }
    }
    return {.panels = {{.x = {{}, Range{-0.55, static_cast<double>(tested.names.size()) - 0.45}, tested.names},
                        .y = termsAxis(tested, sets),
                        .marks = {std::move(cells)}}},
            .legend = shadeLegend("p", figure::sequential),
            .highlighted = selection,
            .caption = utf8(Words::tr("Each list’s strongest terms, wherever they reach q ≤ %1, among %L2 annotated "
                                      "genes. Click a cell for its genes.")
                                .arg(tested.options.falseDiscoveryRate)
                                .arg(tested.enrichment.universe.size())),
            .needsRoom = true};
}

ViewTools::Detail genesOfTerm(const TestedLists& tested, const Selection& selection) {
    const auto& sets = tested.genes.sets.sets;
    const auto set = selection.items.empty() ? sets.end() : std::ranges::find(sets, selection.items[0], &GeneSet::name);
    if (set == sets.end()) {
        return {};
    }
    Indices genes;
    Texts lists;
    for (std::size_t list = 0; list < tested.lists.size(); ++list) {
        std::ranges::set_intersection(tested.lists[list], set->genes, std::back_inserter(genes));
        lists.values.resize(genes.size(), tested.names[list]);
    }
    ResultTable table = tested.genes.table(genes);
    table.columns.push_back({"list", utf8(Words::tr("List")), std::move(lists)});
    return {Words::tr("Listed genes of %1").arg(toQString(set->name)), std::move(table)};
}

} // namespace chronoscope::enrich
