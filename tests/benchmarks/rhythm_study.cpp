// Measures the rhythm detectors on simulated data: chronoscope-rhythm-study [noise] [paper] [intervals] [changes]

#include "core/numeric/random.h"
#include "core/rhythm/change.h"
#include "core/rhythm/consensus.h"
#include "core/rhythm/detector.h"
#include "core/simulation/rhythms.h"

#include <algorithm>
#include <print>
#include <set>
#include <utility>

namespace chronoscope::rhythm {
namespace {

constexpr std::array methodNames{"cosinor", "JTK_CYCLE", "ARSER", "Lomb-Scargle", "HAYSTACK", "FFT-NLLS"};

struct Design {
    const char* name;
    std::vector<double> times;
    double gaps = 0;
    Range periods{20, 28};
};

std::vector<double> spaced(Index points, double step, Index replicates = 1) {
    return toStdVector(Vector::LinSpaced(points, 0, step * static_cast<double>(points - 1)).replicate(replicates, 1));
}

std::vector<Design> designs() {
    const std::vector<double> uneven{0, 1.3, 2.9, 7.4, 8.1, 13.7, 15.2, 21.9, 22.6, 27.3, 33.8, 35.1, 41.5, 46.2};
    return {{"12 x 1", spaced(12, 4)},
            {"48 x 1", spaced(48, 1)},
            {"6 x 3", spaced(6, 4, 3)},
            {"12 x 3, 20% gaps", spaced(12, 4, 3), 0.2},
            {"24 x 1, 20% gaps", spaced(24, 2), 0.2},
            {"14 uneven", uneven},
            {"14 uneven, 4 to 40 h", uneven, 0, {4, 40}}};
}

Matrix noiseFor(const Design& design, Index rows, Random& random) {
    return Matrix::NullaryExpr(rows, std::ssize(design.times),
                               [&] { return random.uniform() < design.gaps ? missing : random.normal(); });
}

void addWave(Matrix& values, Index row, const Design& design, double period, double peak, double amplitude) {
    values.row(row).array() +=
        amplitude * ((asVector(design.times).array() - peak) * fullTurn / period).cos().transpose();
}

double percentBelow(const Vector& p, double level) {
    return 100 * static_cast<double>((p.array() < level).count()) / static_cast<double>((!p.array().isNaN()).count());
}

void noise() {
    std::print("Of 200,000 rows of noise, the percentage under p = 0.05 / 0.001\n{:<22}", "");
    for (const char* name : methodNames) {
        std::print("{:>15}", name);
    }
    for (const Design& design : designs()) {
        Random random(7);
        const Matrix values = noiseFor(design, 200'000, random);
        std::print("\n{:<22}", design.name);
        for (const Method method : allMethods) {
            try {
                const Vector p = Detector(method, Timeline(design.times), {design.periods}).pValues(values);
                if (2 * p.array().isNaN().count() > p.size()) {
                    std::print("{:>15}", "most untested");
                } else {
                    std::print("{:8.2f} /{:5.2f}", percentBelow(p, 0.05), percentBelow(p, 0.001));
                }
            } catch (const Refusal&) {
                std::print("{:>15}", "refused");
            }
        }
    }
    std::print("\n\n");
}

void paper() {
    using simulation::Clock;
    std::print("True / false calls among 8,400 + 8,400 genes, with the original "
               "p-values\n{:<14}{:>14}{:>14}{:>14}{:>14}{:>18}\n",
               "", "replicate 1", "all three", "average", "15 of 36", "calibrated");
    for (const auto& [clock, name] :
         {std::pair{Clock::Entrained, "LD"}, {Clock::FreeRunning, "LL"}, {Clock::Mammalian, "ODE"}}) {
        const simulation::RhythmicCourse course = simulation::simulateRhythms({.clock = clock});
        const auto print = [](const Indices& calls) {
            const auto right = std::ranges::count_if(calls, [](Index gene) { return gene < 8400; });
            std::print("{:8} /{:4}", right, std::ssize(calls) - right);
        };
        for (const Method method : {Method::Arser, Method::Haystack, Method::FftNlls}) {
            // The paper's HAYSTACK has templates of 24 h only.
            const Range periods = method == Method::Haystack ? Range{24, 24} : Range{20, 28};
            Consensus consensus = resample(method, {periods, PValues::Original}, Timeline(course.times),
                                           course.table.values, course.table.genes, {});
            const Indices calibrated = consensus.calls();
            const Index threshold = std::exchange(consensus.threshold, 15).value_or(0);
            std::print("{:<4}{:<10}", name, methodNames[static_cast<std::size_t>(method)]);
            std::ranges::for_each(std::array{consensus.singleReplicates[0], consensus.inEveryReplicate(),
                                             consensus.average, consensus.calls(), calibrated},
                                  print);
            std::print(" at {}\n", threshold);
        }
        Detector cosinor(Method::Cosinor, Timeline(course.times), {});
        std::print("{:<4}{:<10}", name, "default");
        print(cosinor.calls(cosinor.pValues(course.table.values), 0.05));
        std::print(" on all samples at once\n");
    }
    std::print("\n");
}

void intervals() {
    constexpr Index rows = 5000;
    std::print("FFT-NLLS on waves of 22 to 26 h and amplitude 3 in noise of 1: found (%), median error of the period "
               "(h), 95% intervals that cover (%)\n");
    for (const Design& design : designs()) {
        Random random(8);
        Matrix values = noiseFor(design, rows, random);
        const Vector periods = Vector::NullaryExpr(rows, [&] { return random.uniform(22, 26); });
        for (Index row = 0; row < rows; ++row) {
            addWave(values, row, design, periods[row], random.uniform(0, 24), 3);
        }
        const auto found =
            Detector(Method::FftNlls, Timeline(design.times), {design.periods, PValues::Original}).detect(values);
        Vector errors(rows);
        Vector misses(rows);
        for (Index row = 0; row < rows; ++row) {
            errors[row] = std::abs(found[row].period - periods[row]);
            misses[row] = std::abs(1 - 3 / found[row].amplitude) / found[row].amplitudeError;
        }
        std::print("{:<22}{:8.1f}{:8.2f}{:8.1f}\n", design.name, 100 * (!errors.array().isNaN()).cast<double>().mean(),
                   median(errors), percentBelow(misses, 1));
    }
    std::print("\n");
}

struct Planted {
    const char* name;
    double before, after, shift, level; ///< Two amplitudes, and the changes of peak time and level.
    RhythmChange verdict;
};

void printChanges(const Planted& planted, std::span<const Change> changes) {
    const auto percent = [&](auto measure, double level) {
        Vector values(changes.size());
        std::ranges::transform(changes, values.begin(), measure);
        std::print("{:10.1f}", percentBelow(values, level));
    };
    std::print("{:<12}", planted.name);
    percent(&Change::p, 0.05);
    percent(
        [&](const Change& c) { return c.verdict == planted.verdict && c.levelChanged == (planted.level != 0) ? 0 : 1; },
        1);
    for (const auto& part : {std::pair{&Change::amplitude, planted.after - planted.before},
                             {&Change::phase, planted.shift},
                             {&Change::level, planted.level}}) {
        percent(
            [&](const Change& change) {
                const Difference& found = change.*part.first;
                return std::abs(found.estimate - part.second) / (found.upper - found.estimate);
            },
            1);
    }
    std::print("\n");
}

void changes() {
    using enum RhythmChange;
    constexpr Index each = 5000;
    constexpr std::array kinds{Planted{"flat", 0, 0, 0, 0, None},
                               Planted{"unchanged", 4, 4, 0, 0, None},
                               Planted{"amplitude", 4, 2, 0, 0, Amplitude},
                               Planted{"phase", 4, 4, 3, 0, Phase},
                               Planted{"level", 4, 4, 0, 1.5, None},
                               Planted{"loss", 4, 0, 0, 0, Loss},
                               Planted{"gain", 0, 4, 0, 0, Gain}};
    for (const Design& design : {Design{"12 x 3", spaced(12, 4, 3)}, designs()[2], designs()[3], designs()[5]}) {
        Random random(9);
        Matrix control = noiseFor(design, each * std::ssize(kinds), random);
        Matrix other = noiseFor(design, control.rows(), random);
        for (Index gene = 0; gene < control.rows(); ++gene) {
            const Planted& planted = kinds[gene / each];
            const double period = random.uniform(22, 26);
            const double peak = random.uniform(0, 24);
            addWave(control, gene, design, period, peak, planted.before);
            addWave(other, gene, design, period, peak + planted.shift, planted.after);
            other.row(gene).array() += planted.level;
        }
        const Timeline timeline(design.times);
        const std::vector<Change> found = compareRhythms({timeline, control}, {timeline, other}, design.periods, 0.05);
        std::print(
            "{}, in %: under p = 0.05, the right verdict, and intervals that cover for amplitude, phase, level\n",
            design.name);
        for (Index kind = 0; kind < std::ssize(kinds); ++kind) {
            printChanges(kinds[kind], std::span(found).subspan(kind * each, each));
        }
    }
}

} // namespace
} // namespace chronoscope::rhythm

int main(int argc, char** argv) {
    using namespace chronoscope::rhythm;
    const std::set<std::string> wanted(argv + 1, argv + argc);
    for (const auto& [name, study] :
         {std::pair{"noise", &noise}, {"paper", &paper}, {"intervals", &intervals}, {"changes", &changes}}) {
        if (wanted.empty() || wanted.contains(name)) {
            study();
        }
    }
}
