// A libFuzzer target for ontologies and annotations. The text before a form feed is the ontology, and the rest the
// annotations. Any input must give an InputError, or sets that can be tested.

#include "core/io/annotations_reader.h"
#include "core/io/obo_reader.h"
#include "core/stats/enrichment.h"

using namespace chronoscope;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QByteArray text(data, static_cast<qsizetype>(size));
    const qsizetype feed = text.indexOf('\f');
    QStringList notes;
    for (const char* name : {"fuzzed", "fuzzed.gmt"}) {
        try {
            Ontology ontology;
            if (feed >= 0) {
                ontology = io::readOntology({name, text.first(feed)}, notes);
            }
            const TermAnnotations annotations = io::readAnnotations({name, text.sliced(feed + 1)}, notes);
            std::vector<std::string> genes{"a"};
            for (const TermAnnotations::Gene& gene : annotations.genes) {
                genes.push_back(gene.synonyms.empty() ? gene.id : gene.synonyms.back());
            }
            const GeneSets sets = joinAnnotations(genes, annotations, &ontology, nullptr);
            const Index count = std::ssize(genes);
            for (const SetTest& test :
                 testEnrichment(sets, {allIndices(count / 2)}, allIndices(count), {1, 500}).tests) {
                if (!(test.q >= 0 && test.q <= 1 && test.logP <= 0)) {
                    std::abort();
                }
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return 0;
}
