#include "core/simulation/culture.h"

#include "core/numeric/random.h"
#include "core/stats/scale.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace chronoscope::simulation {
namespace {

constexpr Index regulons = 12;

enum class Programme { Steady, Falling, Rising, Pulse };

struct Gene {
    Programme programme = Programme::Steady;
    double hour = 0;  ///< Of the switch or pulse.
    double width = 1; ///< Hours.
    double swing = 0; ///< Log2.
    double level = 0; ///< Log2.
    double noise = 0;
    double probeOffset = 0;
    Index regulon = 0;
    double regulonLoading = 0;

    [[nodiscard]] double logLevelAt(double time) const {
        const double x = (time - hour) / width;
        switch (programme) {
        case Programme::Falling:
            return level - swing * std::tanh(x) / 2;
        case Programme::Rising:
            return level + swing * std::tanh(x) / 2;
        case Programme::Pulse:
            return level + swing * (std::exp(-x * x / 2) - 0.3);
        case Programme::Steady:
            break;
        }
        return level;
    }
};

std::string numbered(const std::string& stem, Index number, std::size_t digits) {
    const std::string text = std::to_string(number);
    return stem + std::string(digits - std::min(digits, text.size()), '0') + text;
}

/// Adds one operon's genes, and their names, to the culture.
void addOperon(Index size, Random& random, std::vector<Gene>& genes, Culture& culture) {
    constexpr std::array<std::pair<const char*, const char*>, 4> families{
        {{"hkp", "simulated housekeeping protein"},
         {"gro", "simulated growth protein"},
         {"sta", "simulated stationary-phase protein"},
         {"pul", "simulated transient protein"}}};
    const Index family = random.below(families.size());
    const Gene leader{.programme = static_cast<Programme>(family),
                      .hour = random.uniform(2, 11.5),
                      .width = random.uniform(0.9, 2.4),
                      .swing = std::exp(random.normal(0.7, 0.55)),
                      .level = random.normal(6, 2.2),
                      .regulon = random.below(regulons),
                      .regulonLoading = random.normal(0, 0.22)};
    const bool hasSymbols = random.uniform() < 0.5;
    std::vector<std::string> members;
    for (Index i = 0; i < size; ++i) {
        Gene& gene = genes.emplace_back(leader);
        gene.level += random.normal(0, 0.6);
        gene.swing *= random.uniform(0.8, 1.2);
        gene.noise = std::exp(random.normal(-1.4, 0.4));
        gene.probeOffset = random.normal(0, 0.8);
        const std::string locus = numbered("SIM_", std::ssize(genes), 4);
        const std::string symbol =
            hasSymbols ? families[family].first + std::to_string(genes.size() - i) + static_cast<char>('A' + i) : "";
        culture.names.entries.push_back({{locus}, symbol, families[family].second});
        culture.reference.genes.push_back(locus);
        members.push_back(hasSymbols ? symbol : locus);
    }
    if (size > 1) {
        culture.operons.members.push_back(std::move(members));
    }
}

Vector measure(const std::vector<Gene>& genes, double hour, CultureOptions::Platform platform, Random& random) {
    constexpr double readsPerTpm = 3;
    std::array<double, regulons> disturbance{};
    std::ranges::generate(disturbance, [&] { return random.normal(); });
    Vector amounts(std::ssize(genes));
    std::ranges::transform(genes, amounts.begin(), [&](const Gene& gene) {
        return std::exp2(gene.logLevelAt(hour) + gene.regulonLoading * disturbance[gene.regulon] +
                         random.normal(0, gene.noise));
    });
    amounts *= million / amounts.sum();

    const double brightness = random.normal(0, 0.05); // What normalising the arrays has left.
    for (Index i = 0; i < amounts.size(); ++i) {
        if (platform == CultureOptions::Platform::Sequencing) {
            amounts[i] = random.poisson(amounts[i] * readsPerTpm) / readsPerTpm;
        } else {
            constexpr double background = 60;
            constexpr double saturation = 65536;
            const double bound = 25 * std::pow(amounts[i], 0.8) * std::exp2(genes[i].probeOffset + brightness);
            amounts[i] = std::log2(background + bound / (1 + bound / saturation)) + random.normal(0, 0.15);
        }
    }
    return amounts;
}

void addReference(const std::vector<Gene>& genes, const CultureOptions& options, Culture& culture) {
    Random random(options.seed, 1);
    culture.referenceSheet.unit = TimeUnit::Hour;
    culture.reference.values.resize(options.genes, std::ssize(options.referenceHours) * options.replicates);
    for (const double hour : options.referenceHours) {
        std::string time = std::to_string(hour);
        time.erase(time.find_last_not_of('0') + 1);
        time.erase(time.find_last_not_of(".,") + 1);
        for (Index replicate = 1; replicate <= options.replicates; ++replicate) {
            const double ownClock = hour + random.normal(0, 0.1); // No two flasks keep quite the same pace.
            culture.reference.values.col(std::ssize(culture.reference.samples)) =
                measure(genes, ownClock, CultureOptions::Platform::Sequencing, random);
            culture.reference.samples.push_back(time + "h_rep" + std::to_string(replicate));
            culture.referenceSheet.records.push_back({.time = hour, .replicate = std::to_string(replicate)});
        }
    }
}

void addSamples(const std::vector<Gene>& genes, const CultureOptions& options, Culture& culture) {
    Random random(options.seed, 2);
    culture.trueHours = options.sampleHours;
    for (Index i = 0; options.sampleHours.empty() && i < options.samples; ++i) {
        culture.trueHours.push_back(
            random.uniform(options.referenceHours.front() + 0.3, options.referenceHours.back() - 0.3));
    }
    const Index count = std::ssize(culture.trueHours);
    culture.mislabelled = random.permutation(count);
    culture.mislabelled.resize(std::min(options.mislabelled, count));
    std::ranges::sort(culture.mislabelled);

    const auto& phases = culture.phases.intervals;
    std::vector<Gene> mutated = genes;
    for (const Index gene : Random(options.seed, 3).permutation(options.genes)) {
        if (std::ssize(culture.mutantGenes) < options.mutantGenes && genes[gene].level > 6) {
            mutated[gene].level += gene % 2 == 0 ? 2 : -2;
            culture.mutantGenes.push_back(culture.reference.genes[gene]);
        }
    }
    culture.samples = {culture.reference.genes, {}, Matrix(options.genes, count)};
    for (Index i = 0; i < count; ++i) {
        const double hour = culture.trueHours[i];
        culture.samples.values.col(i) =
            measure(!options.mutant.empty() && options.mutant[i] ? mutated : genes, hour, options.platform, random);
        culture.samples.samples.push_back(numbered("sample", i + 1, 2));
        std::size_t phase = *culture.phases.at(std::clamp(hour, phases.front().start, phases.back().end));
        if (std::ranges::binary_search(culture.mislabelled, i)) {
            phase = (phase + 2 + random.below(2)) % phases.size();
        }
        culture.sampleSheet.records.push_back({.phase = phases[phase].name});
    }
}

} // namespace

Culture simulateCulture(const CultureOptions& options) {
    Culture culture;
    culture.phases = {{{"early-exponential", 2, 4},
                       {"mid-exponential", 4, 6},
                       {"late-exponential", 6, 7.5},
                       {"transition", 7.5, 9},
                       {"stationary", 9, 12}},
                      TimeUnit::Hour};
    Random random(options.seed, 0);
    std::vector<Gene> genes;
    while (std::ssize(genes) < options.genes) {
        const Index size = random.uniform() < 0.7 ? 1 : 2 + random.below(4);
        addOperon(std::min(size, options.genes - std::ssize(genes)), random, genes, culture);
    }
    addReference(genes, options, culture);
    addSamples(genes, options, culture);
    return culture;
}

Culture simulateDelayedMutant(CultureOptions options, double delay) {
    Random random(options.seed, 4);
    SampleSheet sheet{{}, TimeUnit::Hour};
    std::vector<std::string> names;
    for (const bool mutant : {false, true}) {
        for (const int hour : {5, 7, 9}) {
            for (const char* replicate : {"1", "2", "3"}) {
                options.sampleHours.push_back(hour - (mutant ? delay : 0) + random.normal(0, 0.1));
                options.mutant.push_back(mutant);
                sheet.records.push_back({static_cast<double>(hour), replicate, mutant ? "mutant" : "wild-type"});
                names.push_back(sheet.records.back().condition + "_" + std::to_string(hour) + "h_rep" + replicate);
            }
        }
    }
    Culture culture = simulateCulture(options);
    culture.samples.samples = std::move(names);
    culture.sampleSheet = std::move(sheet);
    return culture;
}

} // namespace chronoscope::simulation
