#include "core/annotation/start.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"

namespace chronoscope::annotation {
namespace {

/// Three directions over the genes, orthonormal under the sample's weights: the constant, the genes' levels, and what
/// is left of the sample. Each comes back times the weights; one that does not exist is zero.
FloatMatrix weightedDirections(const Vector& weight, const Vector& level, const Vector& sample) {
    Matrix directions(weight.size(), 3);
    directions << Vector::Ones(weight.size()), level, sample;
    for (Index k = 0; k < directions.cols(); ++k) {
        auto direction = directions.col(k);
        const double before = direction.cwiseAbs2().dot(weight);
        for (Index earlier = 0; earlier < k; ++earlier) {
            direction -= direction.dot(directions.col(earlier).cwiseProduct(weight)) * directions.col(earlier);
        }
        const double after = direction.cwiseAbs2().dot(weight);
        direction *= after > 1e-10 * before ? 1 / std::sqrt(after) : 0;
    }
    return (weight.asDiagonal() * directions).cast<float>();
}

} // namespace

std::vector<Start> startingTimes(const GeneCurves& curves, const Batch& batch, Progress progress) {
    constexpr double standardErrors = 4;
    constexpr double degreesUsed = 5; // Fisher's three, and the two directions regressed out.
    constexpr Index genesAtATime = 512;
    std::vector<Start> starts(batch.size());
    parallelBlocks(batch.size(), 16, progress, [&](Index first, Index size) {
        const FloatMatrix weights = curves.weight.asDiagonal() * batch.present.middleCols(first, size);
        FloatMatrix directions(weights.rows(), 3 * size);
        for (Index i = 0; i < size; ++i) {
            directions.middleCols(3 * i, 3) = weightedDirections(weights.col(i).cast<double>(), curves.level,
                                                                 batch.values.col(first + i).cast<double>());
        }
        Matrix along = Matrix::Zero(curves.grid.size(), 3 * size);
        Matrix squares = Matrix::Zero(curves.grid.size(), size);
        for (Index gene = 0; gene < weights.rows(); gene += genesAtATime) {
            const Index count = std::min(genesAtATime, weights.rows() - gene);
            FloatMatrix block = curves.mean.middleRows(gene, count);
            along += product(Form::AtB, block, directions.middleRows(gene, count)).cast<double>();
            block = block.cwiseAbs2();
            squares += product(Form::AtB, block, weights.middleRows(gene, count)).cast<double>();
        }
        for (Index i = 0; i < size; ++i) {
            const Vector left = squares.col(i) - along.middleCols(3 * i, 2).rowwise().squaredNorm();
            const Vector correlations =
                (left.array() > 0).select(along.col(3 * i + 2).array() / left.array().sqrt(), 0);
            const double best = std::min(correlations.maxCoeff(), 1.0);
            const double genes = batch.present.col(first + i).sum();
            starts[first + i] = {curves.grid.peak(correlations), best,
                                 genes > degreesUsed &&
                                     std::atanh(best) * std::sqrt(genes - degreesUsed) > standardErrors};
        }
    });
    return starts;
}

} // namespace chronoscope::annotation
