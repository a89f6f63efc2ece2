#include "core/analyses/annotate/matching.h"

#include "core/analyses/diagrams.h"
#include "core/analyses/wording.h"
#include "core/data/gene_matching.h"

namespace chronoscope::annotate {

Matching::Matching(const std::vector<std::string>& reference, const std::vector<std::string>& samples)
    : ofSamples(allIndices(std::ssize(samples))) {
    Texts genes;
    Terms sides{{{"reference", utf8(Words::tr("Reference"))}, {"samples", utf8(Words::tr("Samples"))}}};
    std::vector<bool> paired(samples.size());
    const auto matches = matchGenes(reference, samples);
    for (Index gene = 0; gene < std::ssize(reference); ++gene) {
        ofReference.push_back(matches[gene].value_or(-1 - gene));
        if (ofReference.back() >= 0) {
            paired[ofReference.back()] = true;
            ++pairs;
        } else {
            genes.values.push_back(reference[gene]);
            sides.values.push_back(0);
        }
    }
    for (const Index gene : indicesWhere(std::ssize(samples), [&](Index row) { return !paired[row]; })) {
        genes.values.push_back(samples[gene]);
        sides.values.push_back(1);
    }
    unmatched = {.id = "unmatched-genes",
                 .columns = {{"gene", utf8(Words::tr("Gene")), std::move(genes)},
                             {"only_in", utf8(Words::tr("Only in")), std::move(sides)}}};
}

figure::Figure matchingFigure(const Matching& matching, const Selection& /*selection*/) {
    figure::Figure venn = vennDiagram(
        {{utf8(Words::tr("Reference")), matching.ofReference}, {utf8(Words::tr("Samples")), matching.ofSamples}});
    venn.caption =
        utf8(Words::tr("%1 matched. If the rest go by other names, add a gene map.").arg(genesText(matching.pairs)));
    return venn;
}

} // namespace chronoscope::annotate
