#pragma once

#include "core/analyses/enrich/terms.h"

namespace chronoscope::enrich {

/// Gene lists, each tested for every term. Any analysis that has lists and the annotations can make one.
struct TestedLists {
    /// `inputs` must have annotations. Without a background, all the genes in them stand in. Throws Problem.
    TestedLists(const GeneLists& given, const Inputs& inputs, const GeneNames* geneNames,
                const TermOptions& chosen = {}, Progress progress = {});

    TermOptions options;
    AnnotatedGenes genes; ///< The background. A listed gene that is not in it is left out.
    std::vector<std::string> names;
    std::vector<Indices> lists;
    Enrichment enrichment;

    /// The list's enriched terms, the strongest first.
    [[nodiscard]] std::vector<SetTest> enriched(Index list) const;

    /// Those of them that repeat no stronger one or, if it has none, its best few.
    [[nodiscard]] std::vector<SetTest> distinct(Index list) const;

    /// The distinct ones, and then the other enriched terms.
    [[nodiscard]] std::vector<SetTest> ranked(Index list) const;

    /// "enrichment": each list's enriched terms, and at least its ten best.
    [[nodiscard]] ResultTable table() const;

private:
    [[nodiscard]] std::vector<SetTest> best(Index list, Index atLeast) const;
};

[[nodiscard]] figure::Figure termsFigure(const TestedLists& tested, const Selection& selection);
[[nodiscard]] figure::Figure listsFigure(const TestedLists& tested, const Selection& selection);
[[nodiscard]] ViewTools::Detail genesOfTerm(const TestedLists& tested, const Selection& selection);

} // namespace chronoscope::enrich
