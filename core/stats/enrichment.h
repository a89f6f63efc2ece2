#pragma once

#include "core/data/range.h"
#include "core/stats/gene_sets.h"

namespace chronoscope {

/// Draws without replacement from a population of one size.
class Hypergeometric {
public:
    explicit Hypergeometric(Index population);

    /// ln P(X ≥ hits), when `marked` of the population are marked and `drawn` are drawn. Finite far below 1e-308.
    [[nodiscard]] double logUpperTail(Index hits, Index marked, Index drawn) const;

private:
    [[nodiscard]] double logChoose(Index all, Index some) const;

    std::vector<double> logFactorials_;
};

/// A gene set's test in one list. All sizes count only genes of the universe.
struct SetTest {
    Index list = 0, set = 0;
    Index overlap = 0, setSize = 0, listSize = 0;
    double logP = 0; ///< Natural.
    double q = 1;

    [[nodiscard]] double p() const;
    [[nodiscard]] double strength() const; ///< −log₁₀ p
};

struct Enrichment {
    Indices universe;           ///< The annotated genes of the background.
    Index testedSets = 0;       ///< In each list.
    std::vector<SetTest> tests; ///< Those with any overlap, by list and then by p.

    /// How many times more genes overlap than would by chance.
    [[nodiscard]] double fold(const SetTest& test) const;
};

/// One-sided hypergeometric tests of every set that has `sizes` genes of the universe, in every list. The false
/// discovery rate is Benjamini and Hochberg's over all of them together, those without overlap included.
[[nodiscard]] Enrichment testEnrichment(const GeneSets& sets, const std::vector<Indices>& lists,
                                        const Indices& background, Range sizes = {5, 500});

/// What makes a term worth a row of its own: the genes that gave it its best result, and where it was found.
struct Finding {
    Indices genes;  ///< Ascending.
    Indices places; ///< Ascending.
};

/// Goes through findings from the strongest, and keeps those that no kept one repeats: one that was found in at least
/// the same places, and has half the genes of the smaller of the two.
[[nodiscard]] Indices distinctFindings(const std::vector<Finding>& strongestFirst);

} // namespace chronoscope
