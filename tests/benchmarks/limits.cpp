// How near the hottest loops come to the arithmetic of one core, for which OpenBLAS's largest products stand. All are
// in single precision. Operations are counted from the formulas, with 20 for a logarithm or an exponential.

#include "core/annotation/anchored/group_scorer.h"
#include "core/comparison/seating.h"
#include "core/numeric/linear_algebra.h"
#include "core/segmentation/tiled_genes.h"

#include <chrono>
#include <functional>
#include <iomanip>
#include <iostream>

using namespace chronoscope;

namespace {

constexpr Index transcendental = 20;

/// Billions a second, at the best of several trials.
double rateOf(Index operations, const std::function<void()>& work) {
    const Index repeats = 1 + 2'000'000'000 / operations;
    double best = 0;
    for (int trial = 0; trial < 10; ++trial) {
        const auto start = std::chrono::steady_clock::now();
        for (Index i = 0; i < repeats; ++i) {
            work();
        }
        const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
        best = std::max(best, static_cast<double>(operations * repeats) / taken.count());
    }
    return best;
}

double largeProduct() {
    constexpr Index n = 1024;
    const FloatMatrix a = FloatMatrix::Random(n, n);
    return rateOf(2 * n * n * n, [&] { std::ignore = product(Form::AB, a, a); });
}

double scoringASample() {
    constexpr Index genes = 20'000;
    constexpr Index points = 48;
    constexpr Index samples = 16;
    constexpr Index directions = 31;
    annotation::ReferenceModel model;
    model.curves.grid.points = toStdVector(Vector::LinSpaced(points, 0, 1));
    model.curves.mean = model.lowHinge = model.highHinge = FloatMatrix::Random(genes, points);
    model.curves.variance.setOnes(genes, points);
    model.curves.meanVariance.setOnes(genes);
    model.sampleNuisance.setRandom(genes, directions - 7);
    model.platformNuisance.setRandom(genes, 6);
    model.curves.level.setRandom(genes);
    model.curves.weight.setOnes(genes);
    model.swing.setIdentity();
    const annotation::Batch batch(Matrix::Random(genes, samples), model.curves);
    annotation::BatchFit fit(model, batch);
    fit.update(std::vector(samples, 0.5), annotation::BatchFit::Offsets::Ignored, {});
    Matrix curves(points, samples);
    return rateOf(samples * genes * (directions * (directions + 3) + points * (4 * directions + 10)), [&] {
        annotation::GroupScorer(model, fit, allIndices(samples), genes)
            .score({samples, allIndices(points)}, curves, {});
    });
}

double clusteringAWindow() {
    constexpr Index genes = 5000;
    constexpr Index columns = 6;
    constexpr Index clusters = 3;
    const segmentation::TiledGenes x(FloatMatrix::Random(genes, columns));
    const segmentation::ClusterScores scores{FloatMatrix::Random(columns, clusters), FloatVector::Zero(clusters), 0};
    return rateOf(genes * (clusters * (4 * columns + 6) + (clusters + 1) * transcendental),
                  [&] { std::ignore = softSums(x, scores); });
}

double seatingAGene() {
    constexpr Index clusters = 96;
    constexpr Index axes = 10;
    const FloatMatrix sums = FloatMatrix::Random(clusters, axes);
    const FloatVector ones = FloatVector::Ones(clusters);
    const std::int32_t seat = -1;
    FloatVector weights(clusters);
    const comparison::Seating seating{clusters, axes, clusters, ones.data(), ones.data(), ones.data(), sums.data()};
    return rateOf(clusters * (14 * axes + (axes / 5 + 1) * transcendental),
                  [&] { comparison::seatWeights(seating, {sums.data(), 1, ones.data(), &seat}, weights.data()); });
}

} // namespace

int main() try {
    const double limit = largeProduct();
    for (const auto& [name, rate] : {std::pair{"a large product", limit},
                                     {"scoring a sample", scoringASample()},
                                     {"clustering a window", clusteringAWindow()},
                                     {"seating a gene", seatingAGene()}}) {
        std::cout << std::left << std::setw(22) << name << std::fixed << std::setprecision(0) << rate << " GFLOP/s, "
                  << 100 * rate / limit << "%\n";
    }
    return 0;
} catch (...) {
    return 1;
}
