#include "core/annotation/start.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"

namespace chronoscope::annotation {
namespace {

/// What is left of `direction` beside the `earlier` orthonormal ones, at length one under the weights; zero if nothing
/// is. A sample is compared with the curves beside the constant and the genes' levels.
Vector unitRemainder(Vector direction, const Eigen::Ref<const Matrix>& earlier, const Vector& weight) {
    const double before = direction.cwiseAbs2().dot(weight);
    for (const auto other : earlier.colwise()) {
        direction -= direction.dot(other.cwiseProduct(weight)) * other;
    }
    const double after = direction.cwiseAbs2().dot(weight);
    direction *= after > 1e-10 * before ? 1 / std::sqrt(after) : 0;
    return direction;
}

} // namespace

std::vector<Start> startingTimes(const GeneCurves& curves, const Batch& batch, Progress progress) {
    constexpr double standardErrors = 4;
    constexpr double degreesUsed = 5; // Fisher's three, and the two directions regressed out.
    constexpr Index genesAtATime = 512;
    constexpr Index samplesAtATime = 32;
    std::vector<Start> starts(batch.size());
    parallelBlocks(batch.size(), samplesAtATime, progress, [&](Index first, Index size) {
        // Samples with the same gaps have the same weights, and differ in their last direction alone.
        Indices exemplars;
        Indices patternOf;
        for (Index sample = first; sample < first + size; ++sample) {
            const auto alike = std::ranges::find_if(
                exemplars, [&](Index other) { return batch.present.col(other) == batch.present.col(sample); });
            patternOf.push_back(alike - exemplars.begin());
            if (alike == exemplars.end()) {
                exemplars.push_back(sample);
            }
        }
        const Index patterns = std::ssize(exemplars);
        const FloatMatrix weights = curves.weight.asDiagonal() * pickColumns(batch.present, exemplars);
        FloatMatrix directions(weights.rows(), size + 2 * patterns);
        for (Index pattern = 0; pattern < patterns; ++pattern) {
            const Vector weight = weights.col(pattern).cast<double>();
            Matrix shared(weight.size(), 2);
            shared.col(0) = unitRemainder(Vector::Ones(weight.size()), shared.leftCols(0), weight);
            shared.col(1) = unitRemainder(curves.level, shared.leftCols(1), weight);
            directions.middleCols(size + 2 * pattern, 2) = (weight.asDiagonal() * shared).cast<float>();
            for (const Index i : indicesWhere(size, [&](Index j) { return patternOf[j] == pattern; })) {
                const Vector own = unitRemainder(batch.values.col(first + i).cast<double>(), shared, weight);
                directions.col(i) = weight.cwiseProduct(own).cast<float>();
            }
        }
        Matrix along = Matrix::Zero(curves.grid.size(), directions.cols());
        Matrix squares = Matrix::Zero(curves.grid.size(), patterns);
        for (Index gene = 0; gene < weights.rows(); gene += genesAtATime) {
            progress.advance(0);
            const Index count = std::min(genesAtATime, weights.rows() - gene);
            FloatMatrix block = curves.mean.middleRows(gene, count);
            along += product(Form::AtB, block, directions.middleRows(gene, count)).cast<double>();
            block = block.cwiseAbs2();
            squares += product(Form::AtB, block, weights.middleRows(gene, count)).cast<double>();
        }
        for (Index i = 0; i < size; ++i) {
            const Vector left =
                squares.col(patternOf[i]) - along.middleCols(size + 2 * patternOf[i], 2).rowwise().squaredNorm();
            const Vector correlations = (left.array() > 0).select(along.col(i).array() / left.array().sqrt(), 0);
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
