#pragma once

#include "core/data/gene_annotations.h"
#include "core/data/term_annotations.h"
#include "core/numeric/progress.h"

#include <optional>

namespace chronoscope {

struct GeneSetOptions {
    Aspect aspect = Aspect::Process; ///< Aspect::None takes all three. Terms that have none are always taken.
    bool electronic = true;
};

struct GeneSet {
    std::string id;
    std::string name; ///< Its identifier, if it has no other.
    Indices genes;    ///< Ascending, with those of its descendants.
    Indices parents;
};

/// Annotations joined to the genes of a table, and carried up the ontology.
struct GeneSets {
    std::vector<GeneSet> sets;        ///< None is empty.
    Indices annotated;                ///< The genes that are in any.
    Indices entries;                  ///< For each gene, its place among the file's, or −1.
    std::vector<std::string> symbols; ///< For each gene, what the file calls it, or nothing.

    /// Of the terms that those genes have: how many the ontology has replaced, retired without a replacement, or lacks.
    Index replaced = 0, obsolete = 0, unknown = 0;

    std::vector<bool> isAlias; ///< For each gene: whether only one of the lesser synonyms names it.

    /// The annotated genes of a background, ascending. An alias of a gene that is there too, such as a retired ORF
    /// within it, would count that gene twice and is left out.
    [[nodiscard]] Indices universeOf(const Indices& background) const;

    /// The sets with all those above them, ascending.
    [[nodiscard]] Indices withAncestors(Indices some) const;
};

/// A gene is looked up as an identifier, then as a symbol, then as a first synonym, then as any synonym that only one
/// gene has; failing that, by its entry in `names`. `ontology` and `names` may be null.
[[nodiscard]] GeneSets joinAnnotations(const std::vector<std::string>& genes, const TermAnnotations& annotations,
                                       const Ontology* ontology, const GeneNames* names,
                                       const GeneSetOptions& options = {}, Progress progress = {});

} // namespace chronoscope
