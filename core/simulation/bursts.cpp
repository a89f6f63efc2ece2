#include "core/simulation/bursts.h"

#include "core/numeric/random.h"

#include <numbers>

namespace chronoscope::simulation {
namespace {

std::array<double, 3> burstLevels(Bursts kind, double u) {
    constexpr double turn = 2 * std::numbers::pi;
    const auto wave = [&](double cycles, double from, double to) {
        return u >= from && u <= to ? std::sin(turn * cycles * (u - from)) : 0;
    };
    switch (kind) {
    case Bursts::Easy:
        return {wave(2, 0, 1), std::cos(2 * turn * u), 0};
    case Bursts::Moderate:
        return {wave(2, 0, 0.5), -wave(2, 0, 0.25), 0};
    case Bursts::Hard:
        return {wave(5, 0, 0.4), wave(5, 0.1, 0.3), 0};
    case Bursts::Damped:
        break;
    }
    return {std::exp(-4 * u) * wave(4, 0, 1), std::exp(-4 * u) * std::cos(3 * turn * u), 0};
}

} // namespace

BurstCourse simulateBursts(Bursts kind, std::uint64_t seed, Index genes) {
    constexpr Index times = 24;
    Random random(seed);
    BurstCourse course{toStdVector(Vector::LinSpaced(times, 0, times - 1)), Matrix(genes, times), Matrix(genes, times)};
    for (Index time = 0; time < times; ++time) {
        const auto levels = burstLevels(kind, course.times[time] / (times - 1));
        for (Index gene = 0; gene < genes; ++gene) {
            course.truth(gene, time) = levels[gene % 3];
            course.values(gene, time) = random.normal(course.truth(gene, time), 0.2);
        }
    }
    return course;
}

} // namespace chronoscope::simulation
