#include "core/simulation/processes.h"

#include "core/numeric/random.h"

#include <array>

namespace chronoscope::simulation {
namespace {

enum CellPhase { Growing, Replicating, Dividing, Stressed, Resting, NoPhase };

struct InventedTerm {
    const char* name;
    const char* stem; ///< Of its genes' symbols. A term without one has only its children's genes.
    int parent;
    CellPhase phase = NoPhase;
    int wave = 0; ///< 0 peaks early in the phase, and 1 late.
};

constexpr std::array<InventedTerm, 26> inventedTerms{{
    {"any process", nullptr, -1},
    {"growth", nullptr, 0},
    {"cell cycle", nullptr, 0},
    {"response to stress", nullptr, 0},
    {"ribosome biogenesis", nullptr, 1},
    {"rRNA processing", "rrp", 4, Growing, 0},
    {"ribosome assembly", "rsa", 4, Growing, 0},
    {"amino acid biosynthesis", "aab", 1, Growing, 1},
    {"translation", "trl", 1, Growing, 1},
    {"nucleotide biosynthesis", "nuc", 0, Replicating, 0},
    {"DNA replication", "rep", 2, Replicating, 0},
    {"nucleosome assembly", "his", 2, Replicating, 1},
    {"spindle assembly", "spi", 2, Dividing, 0},
    {"chromosome segregation", "seg", 2, Dividing, 0},
    {"cell separation", "cse", 2, Dividing, 1},
    {"response to oxidative stress", "oxi", 3, Stressed, 0},
    {"protein refolding", "hsp", 3, Stressed, 0},
    {"DNA repair", "rad", 3, Stressed, 1},
    {"glycogen storage", "glg", 0, Resting, 0},
    {"autophagy", "atg", 0, Resting, 1},
    {"glycolysis", "gly", 0},
    {"ion transport", "ion", 0},
    {"lipid metabolism", "lip", 0},
    {"secretion", "sec", 0},
    {"signalling", "sig", 0},
    {"transcription", "txn", 0},
}};

constexpr Index processGenes = 1500;
constexpr Index phaseLength = 4;

std::string paddedId(const std::string& prefix, Index number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return prefix + std::string(digits - text.size(), '0') + text;
}

/// Gives each gene's term, or −1 for the few of which nothing is known.
Indices inventAnnotations(ProcessStudy& study, Random& random) {
    const Indices leaves =
        indicesWhere(std::ssize(inventedTerms), [](Index i) { return inventedTerms[i].stem != nullptr; });
    for (const InventedTerm& term : inventedTerms) {
        const std::string id = paddedId("SIM:", std::ssize(study.ontology.terms) + 1, 7);
        study.ontology.byId[id] = {std::ssize(study.ontology.terms)};
        study.ontology.terms.push_back({id, term.name, Aspect::Process, Indices(term.parent < 0 ? 0 : 1, term.parent)});
        study.annotations.terms.push_back({id, term.name, Aspect::Process});
    }
    Indices termOf;
    Indices counts(inventedTerms.size());
    for (std::int32_t gene = 0; gene < processGenes; ++gene) {
        const Index term = random.uniform() < 0.1 ? -1 : leaves[random.below(std::ssize(leaves))];
        termOf.push_back(term);
        study.table.genes.push_back(paddedId("SIM", gene + 1, 4));
        study.annotations.genes.push_back({study.table.genes.back()});
        if (term >= 0) {
            study.annotations.genes.back().symbol = inventedTerms[term].stem + std::to_string(++counts[term]);
            study.annotations.links.push_back({gene, static_cast<std::int32_t>(term)});
        }
    }
    return termOf;
}

} // namespace

ProcessStudy simulateProcesses(std::uint64_t seed) {
    Random random(seed);
    ProcessStudy study{.phases = {{"growth"}, {"replication"}, {"division"}, {"stress"}, {"rest"}}};
    const Indices termOf = inventAnnotations(study, random);

    // In each phase genes rise early, rise late or fall: most of its processes' genes, and some others by chance.
    const Eigen::Matrix<double, 3, phaseLength> waves{
        {1.9, 2.2, 1.2, 0.4}, {0.4, 1.2, 2.2, 1.9}, {-1.3, -1.7, -1.7, -1.3}};
    std::vector<Matrix> courses(NoPhase, Matrix::Zero(processGenes, phaseLength));
    for (int phase = 0; phase < NoPhase; ++phase) {
        for (Index gene = 0; gene < processGenes; ++gene) {
            const Index term = termOf[gene];
            const bool serves = term >= 0 && inventedTerms[term].phase == phase &&
                                random.uniform() < 0.45 + 0.1 * static_cast<double>(term % 5);
            if (const Index wave = serves ? inventedTerms[term].wave : random.below(20); wave < 5) {
                courses[phase].row(gene) = waves.row(std::min<Index>(wave, 2)) * random.uniform(0.8, 1.2);
                study.phases[phase].raised.resize(study.phases[phase].raised.size() + (wave < 2 ? 1 : 0), gene);
            }
        }
    }

    const std::array<std::pair<std::string, std::vector<CellPhase>>, 2> experiments{
        {{"control", {Growing, Replicating, Dividing, Growing, Replicating, Dividing}},
         {"peroxide", {Growing, Replicating, Stressed, Resting}}}};
    for (const auto& [name, phases] : experiments) {
        for (Index point = 0; point < phaseLength * std::ssize(phases); ++point) {
            study.table.samples.push_back(name + "_" + std::to_string(10 * point) + "min");
            study.table.values.conservativeResize(processGenes, std::ssize(study.table.samples));
            study.table.values.rightCols<1>() = courses[phases[point / phaseLength]].col(point % phaseLength);
        }
    }
    for (double& value : study.table.values.reshaped()) {
        value += random.normal(0, 0.35);
    }
    return study;
}

} // namespace chronoscope::simulation
