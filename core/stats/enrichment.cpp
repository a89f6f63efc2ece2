#include "core/stats/enrichment.h"

#include "core/data/index_sets.h"
#include "core/numeric/parallel.h"
#include "core/stats/moderated_t.h"

#include <cmath>
#include <numbers>

namespace chronoscope {

Hypergeometric::Hypergeometric(Index population) : logFactorials_(population + 1) {
    long double sum = 0; // std::lgamma writes to a global.
    for (Index i = 2; i <= population; ++i) {
        sum += std::log(static_cast<double>(i));
        logFactorials_[i] = static_cast<double>(sum);
    }
}

double Hypergeometric::logChoose(Index all, Index some) const {
    return logFactorials_[all] - logFactorials_[some] - logFactorials_[all - some];
}

double Hypergeometric::logUpperTail(Index hits, Index marked, Index drawn) const {
    const Index population = std::ssize(logFactorials_) - 1;
    const Index unmarked = population - marked;
    if (hits <= std::max<Index>(0, drawn - unmarked)) {
        return 0;
    }
    // Terms fall away from the mean, so a tail is summed outwards until they vanish. Below the mean that is the other.
    if (hits * population <= marked * drawn) {
        return std::log1p(-std::exp(logUpperTail(drawn - hits + 1, unmarked, drawn)));
    }
    double sum = 1;
    double term = 1;
    for (Index j = hits; term > 1e-17 * sum; ++j) {
        term *=
            static_cast<double>((marked - j) * (drawn - j)) / static_cast<double>((j + 1) * (unmarked - drawn + j + 1));
        sum += term;
    }
    return hits > std::min(marked, drawn) ? -HUGE_VAL
                                          : std::min(0.0, logChoose(marked, hits) + logChoose(unmarked, drawn - hits) -
                                                              logChoose(population, drawn) + std::log(sum));
}

double SetTest::p() const {
    return std::exp(logP);
}

double SetTest::strength() const {
    return 0 - logP / std::numbers::ln10;
}

double Enrichment::fold(const SetTest& test) const {
    return static_cast<double>(test.overlap * std::ssize(universe)) / static_cast<double>(test.setSize * test.listSize);
}

Enrichment testEnrichment(const GeneSets& sets, const std::vector<Indices>& lists, const Indices& background,
                          Range sizes) {
    Enrichment found{sets.universeOf(background)};
    std::vector<bool> counts(sets.symbols.size());
    std::ranges::for_each(found.universe, [&](Index gene) { counts[gene] = true; });
    Indices sizeOf(sets.sets.size());
    std::vector<Indices> testedSetsOf(counts.size());
    for (Index set = 0; set < std::ssize(sets.sets); ++set) {
        const Indices& genes = sets.sets[set].genes;
        sizeOf[set] = std::ranges::count_if(genes, [&](Index gene) { return counts[gene]; });
        if (const auto size = static_cast<double>(sizeOf[set]); size >= sizes.min && size <= sizes.max) {
            ++found.testedSets;
            std::ranges::for_each(genes, [&](Index gene) { testedSetsOf[gene].push_back(set); });
        }
    }

    const Hypergeometric chance(std::ssize(found.universe));
    std::vector<std::vector<SetTest>> ofList(lists.size());
    parallelFor(std::ssize(lists), {}, [&](Index list) {
        const Indices genes = intersection(asSet(lists[list]), found.universe);
        Indices overlaps(sets.sets.size());
        for (const Index gene : genes) {
            std::ranges::for_each(testedSetsOf[gene], [&](Index set) { ++overlaps[set]; });
        }
        for (const Index set : indicesWhere(std::ssize(overlaps), [&](Index i) { return overlaps[i] > 0; })) {
            ofList[list].push_back({list, set, overlaps[set], sizeOf[set], std::ssize(genes),
                                    chance.logUpperTail(overlaps[set], sizeOf[set], std::ssize(genes))});
        }
        // Of terms with the same genes, the one that a gene was annotated to comes before those above it.
        std::ranges::stable_sort(ofList[list], {}, &SetTest::logP);
    });
    std::vector<double> p;
    for (const auto& tests : ofList) {
        found.tests.append_range(tests);
        std::ranges::transform(tests, std::back_inserter(p), &SetTest::p);
    }
    // A test without overlap has p = 1 and ranks last, so it changes nothing but the number of tests.
    const Vector q = benjaminiHochberg(asVector(p)) * static_cast<double>(found.testedSets * std::ssize(lists));
    for (Index i = 0; i < q.size(); ++i) {
        found.tests[i].q = std::min(1.0, q[i] / static_cast<double>(q.size()));
    }
    return found;
}

Indices distinctFindings(const std::vector<Finding>& strongestFirst) {
    Indices kept;
    for (Index i = 0; i < std::ssize(strongestFirst); ++i) {
        const Finding& own = strongestFirst[i];
        const auto repeats = [&](Index stronger) {
            const Finding& other = strongestFirst[stronger];
            return std::ranges::includes(other.places, own.places) &&
                   2 * intersection(own.genes, other.genes).size() >= std::min(own.genes.size(), other.genes.size());
        };
        if (std::ranges::none_of(kept, repeats)) {
            kept.push_back(i);
        }
    }
    return kept;
}

} // namespace chronoscope
