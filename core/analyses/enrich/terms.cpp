#include "core/analyses/enrich/terms.h"

#include "core/analyses/columns.h"
#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"

namespace chronoscope::enrich {
namespace {

void refuseIfUseless(const AnnotatedGenes& joined, const Inputs& inputs) {
    if (!joined.sets.annotated.empty()) {
        return;
    }
    const QString file = inputs.find(Role::Annotations)->name();
    const auto& known = inputs.get<TermAnnotations>(Role::Annotations)->genes;
    if (std::ranges::all_of(joined.sets.entries, [](Index entry) { return entry < 0; })) {
        const TermAnnotations::Gene& example = known[known.size() / 2];
        throw Problem(infoOf(Role::Annotations).key,
                      Words::tr("%1 names its genes like %2, and none of yours, such as %3. Use annotations of your "
                                "organism, or add a table of gene names that links the two.")
                          .arg(file, inQuotes(example.symbol.empty() ? example.id : example.symbol),
                               inQuotes(joined.genes[joined.genes.size() / 2])));
    }
    if (joined.sets.unknown + joined.sets.obsolete > 0) {
        throw Problem(infoOf(Role::Ontology).key,
                      Words::tr("%1 has none of the terms that %2 gives your genes. Use the whole ontology.")
                          .arg(inputs.find(Role::Ontology)->name(), file));
    }
    throw Problem(
        "aspect",
        Words::tr("%1 gives your genes no term of this kind. Choose another kind of term or evidence.").arg(file));
}

QStringList joiningWarnings(const AnnotatedGenes& joined, const Inputs& inputs) {
    const GeneSets& sets = joined.sets;
    const QString file = inputs.find(Role::Annotations)->name();
    QStringList warnings;
    if (2 * sets.annotated.size() < joined.genes.size()) {
        warnings << Words::tr("Only %1 in %2. The others take no part in the tests.").arg(joined.matchRate(), file);
    }
    if (sets.replaced + sets.obsolete + sets.unknown > 0) {
        warnings << Words::tr(
                        "Terms of %1 that %2 has replaced: %L3 (followed); retired: %L4, and lacks: %L5 (left out).")
                        .arg(file, inputs.find(Role::Ontology)->name())
                        .arg(sets.replaced)
                        .arg(sets.obsolete)
                        .arg(sets.unknown);
    }
    const auto isBareGoId = [](const GeneSet& set) { return set.name.starts_with("GO:"); };
    if (inputs.find(Role::Ontology) == nullptr && std::ranges::any_of(sets.sets, isBareGoId)) {
        warnings << Words::tr("Add the ontology (go-basic.obo): without it, terms have no names, and a gene does not "
                              "count towards the broader terms above its own.");
    }
    return warnings;
}

} // namespace

std::vector<Field<TermOptions>> termFields() {
    using Bound = Field<TermOptions>;
    using Evidence = TermOptions::Evidence;
    return {
        Bound::choice(&TermOptions::aspect,
                      {"aspect", Words::tr("Kind of term"),
                       Words::tr("The branch of the Gene Ontology. Terms from elsewhere are always tested."),
                       Prominence::Advanced},
                      {{Aspect::Process, {"process", Words::tr("Biological process")}},
                       {Aspect::Function, {"function", Words::tr("Molecular function")}},
                       {Aspect::Component, {"component", Words::tr("Cellular component")}},
                       {Aspect::None, {"all", Words::tr("All three")}}}),
        Bound::choice(
            &TermOptions::evidence,
            {"evidence", Words::tr("Evidence"), Words::tr("Whether annotations that no curator has seen (IEA) count."),
             Prominence::Advanced},
            {{Evidence::Any, {"any", Words::tr("Any")}}, {Evidence::Curated, {"curated", Words::tr("Curated only")}}}),
        Bound::plain(&TermOptions::termSizes,
                     {"term-size",
                      Words::tr("Genes in a term"),
                      Words::tr("Terms with fewer or more of the measured genes are not tested."),
                      Prominence::Advanced,
                      {},
                      RangeKind{{1, 1e6}}}),
        Bound::plain(&TermOptions::falseDiscoveryRate,
                     {"fdr",
                      Words::tr("False discovery rate"),
                      Words::tr("A term counts as enriched if its q is at most this."),
                      Prominence::Advanced,
                      {},
                      NumberKind{{1e-100, 1}}})};
}

AnnotatedGenes::AnnotatedGenes(std::vector<std::string> ids, const Inputs& inputs, const GeneNames* names,
                               const TermOptions& options, Progress progress)
    : genes(std::move(ids)), symbols(shortNames(genes, names)) {
    const auto* annotations = inputs.get<TermAnnotations>(Role::Annotations);
    if (annotations == nullptr) {
        return;
    }
    sets = joinAnnotations(genes, *annotations, inputs.get<Ontology>(Role::Ontology), names,
                           {options.aspect, options.evidence == TermOptions::Evidence::Any}, progress);
    refuseIfUseless(*this, inputs);
    warnings = joiningWarnings(*this, inputs);
    for (std::size_t gene = 0; gene < genes.size(); ++gene) {
        if (symbols[gene] == genes[gene] && !sets.symbols[gene].empty()) {
            symbols[gene] = sets.symbols[gene];
        }
    }
}

QString AnnotatedGenes::matchRate() const {
    return Words::tr("%L1 of %2 (%3) have a term")
        .arg(sets.annotated.size())
        .arg(genesText(std::ssize(genes)),
             percentText(static_cast<double>(sets.annotated.size()) / static_cast<double>(genes.size())));
}

std::string AnnotatedGenes::listed(const Indices& some, std::size_t most) const {
    std::string text;
    for (const Index gene : std::span(some).first(std::min(most, some.size()))) {
        text.append(text.empty() ? "" : ", ").append(symbols[gene]);
    }
    return text;
}

QString AnnotatedGenes::methods(const Inputs& inputs, const TermOptions& options) const {
    const Input* ontology = inputs.find(Role::Ontology);
    const bool carriedUp = ontology != nullptr && !inputs.get<TermAnnotations>(Role::Annotations)->areWholeSets;
    QStringList sentences{
        Words::tr("Terms were taken from %1, in which %2.").arg(inputs.find(Role::Annotations)->name(), matchRate())};
    if (options.evidence == TermOptions::Evidence::Curated) {
        sentences << Words::tr("Electronic annotations were left out.");
    }
    if (carriedUp) {
        sentences
            << Words::tr("Annotations were carried up the is_a and part_of relations of %1.").arg(ontology->name());
    }
    sentences << Words::tr("Terms with %1 to %2 of the annotated background genes were tested by the one-sided "
                           "hypergeometric test, at a Benjamini–Hochberg false discovery rate of %3.")
                     .arg(numberText(options.termSizes.min, 9), numberText(options.termSizes.max, 9),
                          QString::number(options.falseDiscoveryRate));
    return sentences.join(u' ');
}

ResultTable AnnotatedGenes::table(const Indices& some) const {
    return {"genes",
            Subject::Gene,
            0,
            {{"gene", utf8(Words::tr("Gene")), Texts{pick(genes, some)}},
             {"symbol", symbols == genes ? std::string() : utf8(Words::tr("Symbol")), Texts{pick(symbols, some)}}}};
}

Indices overlapOf(const GeneSets& sets, const std::vector<Indices>& lists, const SetTest& test) {
    Indices both;
    std::ranges::copy_if(lists[test.list], std::back_inserter(both),
                         [&](Index gene) { return std::ranges::binary_search(sets.sets[test.set].genes, gene); });
    return both;
}

std::vector<Column> testColumns(const AnnotatedGenes& genes, const Enrichment& enrichment,
                                const std::vector<Indices>& lists, const std::vector<SetTest>& tests) {
    const auto& sets = genes.sets.sets;
    return {
        {"term", utf8(Words::tr("ID")), textsOf(tests, [&](const SetTest& test) { return sets[test.set].id; })},
        {"name", utf8(Words::tr("Term")), textsOf(tests, [&](const SetTest& test) { return sets[test.set].name; })},
        {"p", "p", numbersOf(tests, &SetTest::p)},
        {"q", "q", numbersOf(tests, &SetTest::q)},
        {"overlap", utf8(Words::tr("Found")), numbersOf(tests, &SetTest::overlap, 0)},
        {"term_size", utf8(Words::tr("Of")), numbersOf(tests, &SetTest::setSize, 0)},
        {"list_size", {}, numbersOf(tests, &SetTest::listSize, 0)},
        {"background_size", {}, Numbers{std::vector(tests.size(), static_cast<double>(enrichment.universe.size())), 0}},
        {"fold", utf8(Words::tr("Fold")),
         numbersOf(
             tests, [&](const SetTest& test) { return enrichment.fold(test); }, 1)},
        {"minus_log10_p", {}, numbersOf(tests, &SetTest::strength)},
        {"genes", utf8(Words::tr("Genes")),
         textsOf(tests, [&](const SetTest& test) { return genes.listed(overlapOf(genes.sets, lists, test)); })}};
}

QString pText(double strength) {
    return strength > 300 ? QString("1e-%1").arg(std::round(strength))
                          : QString::number(std::pow(10, -strength), 'g', 1);
}

double shadeOf(double strength) {
    return std::min(std::log10(1 + strength) / 2, 1.0);
}

figure::Legend shadeLegend(const QString& title, figure::Colour (*colourOf)(double)) {
    figure::Legend legend{utf8(title)};
    for (const auto& [strength, label] : {std::pair{3, "10⁻³"}, {10, "10⁻¹⁰"}, {30, "10⁻³⁰"}, {100, "≤ 10⁻¹⁰⁰"}}) {
        legend.entries.push_back({label, colourOf(shadeOf(strength)), figure::LegendEntry::Glyph::Box});
    }
    return legend;
}

} // namespace chronoscope::enrich
