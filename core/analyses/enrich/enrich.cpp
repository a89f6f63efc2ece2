#include "core/analyses/enrich/enrich.h"

#include "core/analyses/citations.h"
#include "core/analyses/enrich/example_terms.h"
#include "core/analyses/enrich/tested_lists.h"
#include "core/analyses/wording.h"

namespace chronoscope::enrich {
namespace {

QString enrichmentSentence(const TestedLists& tested) {
    const auto& tests = tested.enrichment.tests;
    const auto isEnriched = [&](const SetTest& test) { return test.q <= tested.options.falseDiscoveryRate; };
    const Index count = std::ranges::count_if(tests, isEnriched);
    const QString rate = QString::number(tested.options.falseDiscoveryRate);
    if (count == 0) {
        return Words::tr("No term is enriched at q ≤ %1; %2.").arg(rate, tested.genes.matchRate());
    }
    const SetTest& best = *std::ranges::min_element(tests, {}, &SetTest::logP);
    return Words::tr("%1 at q ≤ %2, most of all %3 in %4 (p = %5); %6.")
        .arg(counted(count, Words::tr("1 enrichment"), Words::tr("%L1 enrichments")), rate,
             toQString(tested.genes.sets.sets[best.set].name), inQuotes(tested.names[best.list]),
             pText(best.strength()), tested.genes.matchRate());
}

QStringList warningsAboutLists(const TestedLists& tested, const GeneLists& given, const Inputs& inputs) {
    Index listed = 0;
    Index found = 0;
    for (std::size_t list = 0; list < tested.lists.size(); ++list) {
        listed += std::ssize(given.lists[list].genes);
        found += std::ssize(tested.lists[list]);
    }
    if (found == 0 && listed > 0) {
        const auto filled = std::ranges::find_if(given.lists, [](const GeneList& list) { return !list.genes.empty(); });
        throw Problem(infoOf(Role::GeneLists).key,
                      Words::tr("No gene of %1, such as %2, is in the background, whose genes are named like %3. Use "
                                "the same names in both.")
                          .arg(inputs.find(Role::GeneLists)->name(), inQuotes(filled->genes.front()),
                               inQuotes(tested.genes.genes.front())));
    }
    QStringList warnings = tested.genes.warnings;
    if (found < listed) {
        warnings << Words::tr(
                        "Listed genes that are not in the background, or are named twice, were left out: %L1 of %L2.")
                        .arg(listed - found)
                        .arg(listed);
    }
    if (given.background.empty()) {
        warnings << Words::tr("Every gene in the annotations served as the background, which flatters whatever your "
                              "experiment could detect. Add your table as Samples, or a list named “background”.");
    }
    return warnings;
}

} // namespace

About EnrichAnalysis::about() {
    return {.id = "enrich",
            .title = Words::tr("Find enriched processes"),
            .question = Words::tr("What do these genes have in common?"),
            .description =
                Words::tr("Test any list of genes for Gene Ontology terms, pathways or your own categories."),
            .required = {Role::GeneLists, Role::Annotations},
            .optional = {Role::Ontology, Role::Samples, Role::GeneNames},
            .references = {cited::benjamini}};
}

std::vector<Field<TermOptions>> EnrichAnalysis::fields() {
    std::vector<Field<TermOptions>> all = termFields();
    all.front().info.prominence = all.back().info.prominence = Prominence::Main;
    return all;
}

Example EnrichAnalysis::example() {
    return processFiles({Role::GeneLists, Role::Annotations, Role::Ontology});
}

Result EnrichAnalysis::run(const Request& request, const Options& options, Progress progress) {
    const Inputs& inputs = request.inputs;
    const auto* samples = inputs.get<ScaledTable>(Role::Samples);
    GeneLists given = *inputs.get<GeneLists>(Role::GeneLists);
    if (given.background.empty() && samples != nullptr) {
        given.background = samples->table->genes;
    }
    progress.advance(0.1);
    const auto tested = std::make_shared<const TestedLists>(
        given, inputs, samples != nullptr ? inputs.geneNames(Role::Samples) : inputs.get<GeneNames>(Role::GeneNames),
        options, progress.part(0.8));
    progress.advance(0.1);
    return {.summary = enrichmentSentence(*tested),
            .warnings = warningsAboutLists(*tested, given, inputs),
            .methods =
                Words::tr("Gene lists were tested for enrichment in Chronoscope %1, all in one family of tests. %2")
                    .arg(programVersion(), tested->genes.methods(inputs, options)),
            .geneCounts = {{"background", std::ssize(tested->genes.genes)},
                           {"annotated", std::ssize(tested->enrichment.universe)}},
            .tables = {tested->table()},
            .views = {{"terms",
                       Words::tr("Terms"),
                       "enrichment",
                       Subject::None,
                       drawing(tested, termsFigure),
                       tested->names,
                       {.partsLabel = Words::tr("List")}},
                      {.id = "lists",
                       .title = Words::tr("All lists"),
                       .figure = drawing(tested, listsFigure),
                       .tools = {.detail = drawing(tested, genesOfTerm)}}}};
}

} // namespace chronoscope::enrich
