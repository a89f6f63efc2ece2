#include "core/analyses/enrich/tested_lists.h"

#include "core/analyses/columns.h"
#include "core/analyses/wording.h"
#include "core/data/gene_matching.h"
#include "core/data/index_sets.h"

#include <unordered_set>

namespace chronoscope::enrich {
namespace {

std::vector<std::string> withoutRepeats(std::vector<std::string> names) {
    std::unordered_set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

std::vector<std::string> backgroundOf(const GeneLists& given, const Inputs& inputs) {
    return withoutRepeats(
        given.background.empty()
            ? textsOf(inputs.get<TermAnnotations>(Role::Annotations)->genes, &TermAnnotations::Gene::id).values
            : given.background);
}

/// A list may call the background's genes by other names, as when symbols are pasted from a paper.
std::vector<Indices> placeLists(const GeneLists& given, const AnnotatedGenes& background, const Inputs& inputs,
                                const GeneNames* geneNames, Progress progress) {
    std::vector<std::string> named;
    for (const GeneList& list : given.lists) {
        named.append_range(list.genes);
    }
    named = withoutRepeats(std::move(named));
    const auto byId = matchGenes(named, background.genes);
    std::unordered_map<std::string, Index> places;
    std::vector<std::string> others;
    for (std::size_t i = 0; i < named.size(); ++i) {
        byId[i] ? void(places.emplace(named[i], *byId[i])) : others.push_back(named[i]);
    }
    const auto bySymbol = matchGenes(others, background.symbols);
    const Indices entries =
        joinAnnotations(others, *inputs.get<TermAnnotations>(Role::Annotations), nullptr, geneNames, {}, progress)
            .entries;
    for (std::size_t i = 0; i < others.size(); ++i) {
        const auto& known = background.sets.entries;
        if (const auto same = entries[i] < 0 ? known.end() : std::ranges::find(known, entries[i]);
            same != known.end() || bySymbol[i]) {
            places.emplace(others[i], same != known.end() ? same - known.begin() : *bySymbol[i]);
        }
    }
    std::vector<Indices> lists;
    for (const GeneList& list : given.lists) {
        Indices genes;
        for (const std::string& name : list.genes) {
            if (const auto place = places.find(name); place != places.end()) {
                genes.push_back(place->second);
            }
        }
        lists.push_back(asSet(std::move(genes)));
    }
    return lists;
}

} // namespace

TestedLists::TestedLists(const GeneLists& given, const Inputs& inputs, const GeneNames* geneNames,
                         const TermOptions& chosen, Progress progress)
    : options(chosen), genes(backgroundOf(given, inputs), inputs, geneNames, options, progress.part(0.7)),
      names(textsOf(given.lists, &GeneList::name).values),
      lists(placeLists(given, genes, inputs, geneNames, progress.part(0.3))),
      enrichment(testEnrichment(genes.sets, lists, allIndices(std::ssize(genes.genes)), options.termSizes)) {}

std::vector<SetTest> TestedLists::best(Index list, Index atLeast) const {
    const auto all = std::ranges::equal_range(enrichment.tests, list, {}, &SetTest::list);
    const Index count =
        std::ranges::count_if(all, [&](const SetTest& test) { return test.q <= options.falseDiscoveryRate; });
    return {all.begin(), all.begin() + std::max(count, std::min<Index>(atLeast, std::ssize(all)))};
}

std::vector<SetTest> TestedLists::enriched(Index list) const {
    return best(list, 0);
}

std::vector<SetTest> TestedLists::distinct(Index list) const {
    const std::vector<SetTest> tests = best(list, enriched(list).empty() ? 10 : 0);
    std::vector<Finding> findings;
    std::ranges::transform(tests, std::back_inserter(findings),
                           [&](const SetTest& test) { return Finding{overlapOf(genes.sets, lists, test)}; });
    return pick(tests, distinctFindings(findings));
}

std::vector<SetTest> TestedLists::ranked(Index list) const {
    std::vector<SetTest> tests = distinct(list);
    std::ranges::copy_if(enriched(list), std::back_inserter(tests),
                         [&](const SetTest& test) { return !std::ranges::contains(tests, test.set, &SetTest::set); });
    return tests;
}

ResultTable TestedLists::table() const {
    std::vector<SetTest> rows;
    std::vector<bool> repeats;
    for (Index list = 0; list < std::ssize(lists); ++list) {
        const std::vector<SetTest> kept = distinct(list);
        for (const SetTest& test : best(list, 10)) {
            rows.push_back(test);
            repeats.push_back(!std::ranges::contains(kept, test.set, &SetTest::set));
        }
    }
    ResultTable table{"enrichment",
                      Subject::Item,
                      2,
                      testColumns(genes, enrichment, lists, rows),
                      {"name", "q", "overlap", "term_size", "fold"}};
    table.columns.insert(table.columns.begin(),
                         {"list", {}, textsOf(rows, [&](const SetTest& test) { return names[test.list]; })});
    table.columns.push_back(
        {"enriched",
         {},
         termsOf(rows, [&](const SetTest& test) { return test.q <= options.falseDiscoveryRate; }, falseOrTrue())});
    table.columns.push_back({"redundant", {}, termsOf(repeats, std::identity(), falseOrTrue())});
    return table;
}

} // namespace chronoscope::enrich
