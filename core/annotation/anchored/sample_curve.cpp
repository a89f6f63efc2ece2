#include "core/annotation/anchored/sample_curve.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/numeric/linear_algebra.h"

namespace chronoscope::annotation {

CurveScorer::CurveScorer(const ReferenceModel& model, const Platform& platform, Indices points)
    : model_(model), platform_(platform), points_(std::move(points)),
      expected_(model.curves.mean.rows(), std::ssize(points_)) {
    for (Index i = 0; i < expected_.cols(); ++i) {
        expected_.col(i) = platform.responseAt(model, points_[i]);
    }
}

Vector CurveScorer::logLikelihood(const BatchFit::Adjusted& sample, const FloatVector& present) const {
    constexpr Index geneBlock = 512; // A block of directions and curves stays in the second-level cache.
    const Index genes = present.size();
    const Index own = model_.sampleNuisance.cols();
    const Index shared = model_.platformNuisance.cols();
    const Index count = 1 + own + shared;

    const Eigen::ArrayXf typical = platform_.noiseGain * model_.curves.meanVariance + sample.floor;
    const Eigen::ArrayXf weight =
        (tailDegrees + 1) * present.array() / (tailDegrees * typical + sample.residuals.array().square());
    const FloatVector ownScale = typical.sqrt();
    const FloatVector sharedScale = sample.floor.cwiseSqrt();

    FloatMatrix directions(std::min(geneBlock, genes), count);
    const auto directionsOf = [&](Index first, Index size) {
        auto block = directions.topRows(size);
        block.col(0).setOnes();
        block.middleCols(1, own) =
            ownScale.segment(first, size).asDiagonal() * model_.sampleNuisance.middleRows(first, size);
        block.rightCols(shared) =
            sharedScale.segment(first, size).asDiagonal() * model_.platformNuisance.middleRows(first, size);
        return block;
    };

    FloatMatrix gram = FloatMatrix::Zero(count, count);
    FloatMatrix overlap = FloatMatrix::Zero(count, expected_.cols());
    FloatMatrix weighted(directions.rows(), count);
    for (Index first = 0; first < genes; first += geneBlock) {
        const Index size = std::min(geneBlock, genes - first);
        const auto block = directionsOf(first, size);
        auto weightedBlock = weighted.topRows(size);
        weightedBlock = weight.segment(first, size).matrix().asDiagonal() * block;
        addProduct(Form::AtB, 1, weightedBlock, block, gram);
        addProduct(Form::AtB, -1, weightedBlock, expected_.middleRows(first, size), overlap);
        overlap.colwise() += (weightedBlock.transpose() * sample.values.segment(first, size)).eval();
    }
    // Each direction has a standard normal prior; the depth has none.
    Matrix precision = gram.cast<double>();
    precision.diagonal().tail(count - 1).array() += 1;
    const Matrix whitening = inverseCholeskyFactor(precision);
    const FloatMatrix amounts =
        product(Form::AtB, whitening, product(Form::AB, whitening, overlap.cast<double>().eval())).cast<float>();

    Vector curve = -0.5 * amounts.bottomRows(count - 1).colwise().squaredNorm().cast<double>();
    FloatMatrix fitted(directions.rows(), expected_.cols());
    for (Index first = 0; first < genes; first += geneBlock) {
        const Index size = std::min(geneBlock, genes - first);
        fitted.topRows(size) = expected_.middleRows(first, size);
        addProduct(Form::AB, 1, directionsOf(first, size), amounts, fitted.topRows(size));
        for (Index i = 0; i < curve.size(); ++i) {
            curve[i] += studentLogLikelihood({{&sample.values[first], static_cast<std::size_t>(size)},
                                              fitted.col(i).data(),
                                              &present[first],
                                              &model_.curves.variance(first, points_[i]),
                                              platform_.noiseGain,
                                              &sample.floor[first]});
        }
    }
    return curve;
}

} // namespace chronoscope::annotation
