#pragma once

#include "core/analyses/analysis.h"
#include "core/stats/enrichment.h"

/// What every analysis that tests terms has in common.
namespace chronoscope::enrich {

struct TermOptions {
    enum class Evidence { Any, Curated };

    Aspect aspect = Aspect::Process;
    Evidence evidence = Evidence::Any;
    Range termSizes{5, 500};
    double falseDiscoveryRate = 0.01;
};

[[nodiscard]] std::vector<Field<TermOptions>> termFields();

/// Genes, and the terms that the inputs' annotations and ontology give them.
struct AnnotatedGenes {
    /// Without annotations there are no sets. Throws Problem if there are, and they give no gene a term.
    AnnotatedGenes(std::vector<std::string> ids, const Inputs& inputs, const GeneNames* names,
                   const TermOptions& options, Progress progress);

    std::vector<std::string> genes;
    std::vector<std::string> symbols; ///< From the names, else from the annotations, else the gene's identifier.
    GeneSets sets;
    QStringList warnings; ///< What was left out, and why.

    /// "4,806 of 6,740 genes (71%) have a term"
    [[nodiscard]] QString matchRate() const;

    /// The symbols of up to `most`, with commas between them.
    [[nodiscard]] std::string listed(const Indices& some, std::size_t most = SIZE_MAX) const;

    /// For a paper's methods.
    [[nodiscard]] QString methods(const Inputs& inputs, const TermOptions& options) const;

    /// A table of some genes, for the side of a figure.
    [[nodiscard]] ResultTable table(const Indices& some) const;
};

/// A row for each test: term, name, p, q, and how they come about. `lists` are those that were tested.
[[nodiscard]] std::vector<Column> testColumns(const AnnotatedGenes& genes, const Enrichment& enrichment,
                                              const std::vector<Indices>& lists, const std::vector<SetTest>& tests);

/// The genes of the test's list that are in its term, in the list's order.
[[nodiscard]] Indices overlapOf(const GeneSets& sets, const std::vector<Indices>& lists, const SetTest& test);

/// "3e-12", from −log₁₀ p.
[[nodiscard]] QString pText(double strength);

/// From 0 for p = 1 to 1 for p = 10⁻¹⁰⁰, such that the middling stay apart.
[[nodiscard]] double shadeOf(double strength);

/// What shadeOf's shades mean, for colours that `colourOf` makes of them.
[[nodiscard]] figure::Legend shadeLegend(const QString& title, figure::Colour (*colourOf)(double));

} // namespace chronoscope::enrich
