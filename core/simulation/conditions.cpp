#include "core/simulation/conditions.h"

#include "core/numeric/random.h"
#include "core/numeric/splines.h"

#include <functional>
#include <numbers>

namespace chronoscope::simulation {
namespace {

using ModuleCurve = std::function<double(double time, Index condition)>;

struct GeneModule {
    Index genes = 0;
    double offsetSpread = 1, noise = 1;
    ModuleCurve curve;
};

Conditions sampledAt(std::vector<std::string> names, const std::vector<double>& times, Index replicates) {
    Conditions set{.names = std::move(names)};
    for (Index condition = 0; condition < std::ssize(set.names); ++condition) {
        for (const double time : times) {
            for (Index replicate = 0; replicate < replicates; ++replicate) {
                set.times.push_back(time);
                set.conditions.push_back(condition);
                set.replicates.push_back(replicate);
            }
        }
    }
    return set;
}

std::vector<double> oneToTen() {
    return toStdVector(Vector::LinSpaced(10, 1, 10));
}

Conditions withModules(Conditions set, const std::vector<GeneModule>& modules, Random& random, double sharedNoise = 0,
                       bool unequalNoise = false) {
    for (Index module = 0; module < std::ssize(modules); ++module) {
        set.modules.insert(set.modules.end(), modules[module].genes, module);
    }
    const Index samples = std::ssize(set.times);
    set.logs.resize(std::ssize(set.modules), samples);
    set.changed.setConstant(set.logs.rows(), std::ssize(set.names), false);
    Index first = 0;
    for (const GeneModule& module : modules) {
        Vector truth(samples);
        Vector common(samples);
        for (Index sample = 0; sample < samples; ++sample) {
            truth[sample] = module.curve(set.times[sample], set.conditions[sample]);
            common[sample] = random.normal(0, std::sqrt(sharedNoise));
            if (truth[sample] != module.curve(set.times[sample], 0)) {
                set.changed.col(set.conditions[sample]).segment(first, module.genes) = true;
            }
        }
        for (Index gene = first; gene < first + module.genes; ++gene) {
            const double offset = random.normal(0, module.offsetSpread);
            // Two exponential draws make a χ² on four degrees of freedom.
            const double variance = unequalNoise ? -2 / std::log(random.uniform() * random.uniform()) : 1;
            for (Index sample = 0; sample < samples; ++sample) {
                set.logs(gene, sample) =
                    truth[sample] + offset +
                    module.noise * std::sqrt(variance) * random.normal(common[sample], std::sqrt(1 - sharedNoise));
            }
        }
        first += module.genes;
    }
    return set;
}

double logisticRise(double t) {
    return 10 / (1 + std::exp(-1.2 * (t - 5)));
}

double pulseAt(double t, double peak, double sharpness) {
    return 10 * std::pow(t / peak, sharpness) * std::exp(sharpness * (1 - t / peak));
}

double slowRise(double t, Index /*condition*/) {
    return 10 * std::log10(t);
}

GeneModule scatterGene(double noise, bool changes, Random& random) {
    constexpr Index splines = 6;
    Matrix coefficients(splines, 2);
    for (double& coefficient : coefficients.reshaped()) {
        coefficient = random.normal(0, 5);
    }
    const Matrix curves = BSplines(oneToTen(), splines).at(oneToTen()).lazyProduct(coefficients);
    return {1, 5, noise,
            [=](double t, Index condition) { return curves(std::lround(t) - 1, changes ? condition : 0); }};
}

} // namespace

NamedConditions withNames(const Conditions& set) {
    constexpr std::array processes{"differentiation", "stress response", "self-renewal", "signalling",
                                   "cell cycle",      "translation",     "transport",    "metabolism"};
    Random random(1);
    NamedConditions named{{.values = (set.logs * 1e3).array().round() / 1e3}};
    for (const Index module : set.modules) {
        named.table.genes.push_back("SIM" + std::to_string(1001 + named.table.genes.size()));
        named.processes.emplace_back(
            processes[(random.uniform() < 0.6 ? module : random.below(processes.size())) % processes.size()]);
    }
    for (std::size_t sample = 0; sample < set.times.size(); ++sample) {
        named.table.samples.push_back(set.names[set.conditions[sample]] + "_" +
                                      std::to_string(std::lround(set.times[sample])) + "h_rep" +
                                      std::to_string(set.replicates[sample] + 1));
    }
    return named;
}

Conditions simulateFourClusters(std::uint64_t seed, Index copies) {
    Random random(seed);
    return withModules(
        sampledAt({"course"}, oneToTen(), 1),
        {{30 * copies, 1, 1, [](double t, Index) { return -std::exp(t) / 1000; }},
         {40 * copies, std::numbers::sqrt2, 1, [](double t, Index) { return std::tan(t / 6.6); }},
         {50 * copies, std::numbers::sqrt3, 1, [](double t, Index) { return 5 * (t - 4) * (t - 4) / 36; }},
         {30 * copies, 2, 1, [](double t, Index) { return std::cos(t); }}},
        random);
}

Conditions simulateTwoConditions(const TwoConditionOptions& options, std::uint64_t seed) {
    Random random(seed);
    const auto treated = [&](Index condition) { return options.isNull ? 0 : static_cast<double>(condition); };
    const Index size = 100 * options.copies;
    std::vector<GeneModule> modules{
        {size, 1, options.noise, [&](double t, Index c) { return treated(c) * logisticRise(t); }},
        {size, 2, options.noise, [&](double t, Index c) { return (1 - 2 * treated(c)) * logisticRise(t); }},
        {size, 3, options.noise,
         [&](double t, Index c) { return pulseAt(t, 3.3 + 2 * treated(c), 5 + 2 * treated(c)); }},
        {size, 4, options.noise,
         [&](double t, Index c) { return 10 * std::sin(t + treated(c) * std::numbers::pi / 4); }},
        {6 * size, 5, options.noise, slowRise}};
    for (Index gene = 0; options.sameScatter && gene < size; ++gene) {
        modules.push_back(scatterGene(options.noise, false, random));
    }
    for (Index gene = 0; options.changedScatter && gene < size; ++gene) {
        modules.push_back(scatterGene(options.noise, !options.isNull, random));
    }
    return withModules(sampledAt({"control", "treated"}, oneToTen(), 1), modules, random, options.sharedNoise,
                       options.unequalNoise);
}

Conditions simulateBystanders(std::uint64_t seed) {
    Random random(seed);
    return withModules(
        sampledAt({"control", "treated"}, oneToTen(), 1),
        {{100, 1, 1,
          [](double t, Index c) { return 5 * std::sin(t) + 0.15 * static_cast<double>(c) * logisticRise(t); }},
         {25, 1, 1, [](double t, Index) { return 5 * std::sin(t) + 0.075 * logisticRise(t); }},
         {875, 5, 1, slowRise}},
        random);
}

Conditions simulateKnockDowns(std::uint64_t seed, Index moduleSize) {
    Random random(seed);
    // The paper's curves, brought to the size of log₂ expression. `hits` has a sign for each knock-down.
    const auto module = [&](double noise, const std::string& hits, auto course, auto effect) {
        return GeneModule{moduleSize, 1.2, noise, [=](double t, Index c) {
                              const char hit = c == 0 ? ' ' : hits[c - 1];
                              const double sign = hit == '-' ? -1 : 1;
                              return 8 + 0.3 * course(t + 1) + (hit == ' ' ? 0 : 0.2 * sign * effect(t + 1));
                          }};
    };
    const auto flat = [](double) { return 0.0; };
    const auto fall = [](double t) { return -logisticRise(t); };
    const auto early = [](double t) { return pulseAt(t, 3.3, 5); };
    const auto late = [](double t) { return pulseAt(t, 6.5, 9); };
    const auto wave = [](double t) { return 4 * std::sin(0.8 * t); };
    return withModules(sampledAt({"control", "kdA", "kdB", "kdC", "kdD", "kdE", "kdF"}, {0, 1, 2, 3, 4, 6, 8}, 2),
                       {module(0.25, "--    ", logisticRise, logisticRise), module(0.3, "++    ", flat, late),
                        module(0.2, " ++   ", fall, logisticRise), module(0.3, "  --  ", early, early),
                        module(0.25, "  ++  ", wave, logisticRise), module(0.06, "      ", late, flat),
                        module(0.6, "      ", flat, flat), module(0.3, "      ", flat, flat)},
                       random);
}

} // namespace chronoscope::simulation
