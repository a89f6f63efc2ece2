#include "core/simulation/rhythms.h"

#include "core/numeric/parallel.h"
#include "core/numeric/random.h"
#include "core/simulation/leloup_goldbeter.h"

#include <array>
#include <cmath>
#include <numbers>

namespace chronoscope::simulation {
namespace {

struct Oscillator {
    Clock clock = Clock::Entrained;
    double period = 24; ///< For an entrained clock.
    double phase = 0;
    Index variable = 0; ///< For the mammalian one.
    double amplitude = 0;
    double level = 0;

    /// In one individual, before the noise of measurement.
    [[nodiscard]] double at(double hours, Random& random) const {
        if (amplitude == 0) {
            return level;
        }
        if (clock == Clock::Mammalian) {
            return level + amplitude * leloupGoldbeterCycle().height(variable, hours - phase);
        }
        const double own = clock == Clock::FreeRunning ? random.normal(25, 3) : period;
        return level + amplitude * std::cos(2 * std::numbers::pi * (hours - phase) / own);
    }
};

/// The paper's 8,400 are 30 periods at 280 phases, or 16 variables at 525. A stride that shares no factor with 8,400
/// visits each once, and spreads any smaller number over all of them.
Oscillator publishedOscillator(const RhythmRecipe& recipe, Index gene) {
    const Index place = gene * 5191 % 8400;
    const Index shifts = recipe.clock == Clock::Mammalian ? 525 : 280;
    const Index kind = place / shifts;
    return {recipe.clock, 22 + 0.2 * static_cast<double>(kind), 0.1 * static_cast<double>(place % shifts), kind,
            gene < recipe.rhythmicGenes ? recipe.amplitude : 0};
}

std::string oscillatorName(Index gene) {
    const std::string number = std::to_string(gene + 1);
    return "SIM_" + std::string(5 - std::min<std::size_t>(number.size(), 5), '0') + number;
}

RhythmicCourse emptyCourse(const RhythmRecipe& recipe) {
    RhythmicCourse course;
    for (Index gene = 0; gene < recipe.rhythmicGenes + recipe.flatGenes; ++gene) {
        course.table.genes.push_back(oscillatorName(gene));
    }
    for (Index replicate = 1; replicate <= recipe.replicates; ++replicate) {
        for (Index point = 0; point < recipe.timePoints; ++point) {
            course.times.push_back(recipe.step * static_cast<double>(point));
            course.table.samples.push_back("ZT" + std::to_string(std::lround(course.times.back())) + "_rep" +
                                           std::to_string(replicate));
        }
    }
    course.table.values.resize(std::ssize(course.table.genes), std::ssize(course.times));
    return course;
}

/// Changes some genes, and says how.
std::string mutate(Oscillator& oscillator, Index gene, double amplitude) {
    const bool rhythmic = oscillator.amplitude > 0;
    switch (gene % 16) {
    case 0:
        oscillator.amplitude = rhythmic ? 0 : amplitude;
        return rhythmic ? "; lost in the mutant" : "; rhythmic in the mutant";
    case 1:
        oscillator.level += gene % 32 == 1 ? 0.8 : -0.8;
        return "; at another level in the mutant";
    case 2:
    case 3:
        oscillator.phase += 4;
        return rhythmic ? "; 4 h later in the mutant" : "";
    case 4:
        oscillator.amplitude /= 2;
        return rhythmic ? "; halved in the mutant" : "";
    default:
        return {};
    }
}

} // namespace

RhythmicCourse simulateRhythms(const RhythmRecipe& recipe) {
    RhythmicCourse course = emptyCourse(recipe);
    Matrix& values = course.table.values;
    parallelBlocks(values.rows(), 256, {}, [&](Index first, Index size) {
        Random random(recipe.seed, first);
        for (Index gene = first; gene < first + size; ++gene) {
            const Oscillator oscillator = publishedOscillator(recipe, gene);
            for (Index sample = 0; sample < values.cols(); ++sample) {
                values(gene, sample) = random.normal(oscillator.at(course.times[sample], random));
            }
        }
    });
    return course;
}

ClockMutant simulateClockMutant() {
    constexpr double noise = 0.25;
    constexpr std::array clocks{Clock::Entrained, Clock::Entrained, Clock::Entrained, Clock::FreeRunning,
                                Clock::Mammalian};
    constexpr std::array words{"cosine", "free-running cosine", "clock model"};
    const RhythmRecipe recipe{.rhythmicGenes = 600, .flatGenes = 1400};
    const RhythmicCourse course = emptyCourse(recipe);
    const Index each = std::ssize(course.times);
    ClockMutant study{{course.table.genes, {}, Matrix(course.table.values.rows(), 2 * each)}};
    for (const std::string condition : {"WT_", "mutant_"}) {
        for (const std::string& sample : course.table.samples) {
            study.table.samples.push_back(condition + sample);
        }
    }
    Random random(recipe.seed, 1);
    for (Index gene = 0; gene < study.table.values.rows(); ++gene) {
        const bool rhythmic = gene < recipe.rhythmicGenes;
        const double amplitude = 0.6 * std::exp(random.normal(0, 0.4));
        // As in most tissues, peaks crowd before dusk and before dawn.
        const Oscillator wild{
            clocks[gene % std::ssize(clocks)],   random.normal(24, 0.7),   random.normal(gene % 3 == 0 ? 21 : 10, 2.5),
            random.below(ClockCycle::variables), rhythmic ? amplitude : 0, random.normal(8, 1.5)};
        Oscillator mutant = wild;
        study.truth.push_back(std::string("simulated: ") +
                              (rhythmic ? words[static_cast<std::size_t>(wild.clock)] : "flat") +
                              mutate(mutant, gene, amplitude));
        for (Index sample = 0; sample < 2 * each; ++sample) {
            study.table.values(gene, sample) =
                random.normal((sample < each ? wild : mutant).at(course.times[sample % each], random), noise);
        }
    }
    return study;
}

} // namespace chronoscope::simulation
