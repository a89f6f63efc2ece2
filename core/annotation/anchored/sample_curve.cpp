#include "core/annotation/anchored/sample_curve.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/annotation/posterior.h"
#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

FloatMatrix expectedAt(const ReferenceModel& model, const Platform& platform, const Indices& points) {
    FloatMatrix expected(model.curves.mean.rows(), std::ssize(points));
    for (Index i = 0; i < expected.cols(); ++i) {
        expected.col(i) = platform.responseAt(model, points[i]);
    }
    return expected;
}

/// One sample's ridge regression on its depth and the nuisance directions, factorised once for all times.
class SampleScorer {
public:
    SampleScorer(const ReferenceModel& model, const Platform& platform, const BatchFit::Adjusted& sample,
                 const FloatVector& present)
        : model_(model), platform_(platform), sample_(sample), present_(present),
          directions_(present.size(), 1 + model.sampleNuisance.cols() + model.platformNuisance.cols()) {
        const Eigen::ArrayXf typical = platform.noiseGain * model.curves.meanVariance + sample.floor;
        const FloatVector weight =
            (tailDegrees + 1) * present.array() / (tailDegrees * typical + sample.residuals.array().square());
        directions_.col(0).setOnes();
        directions_.middleCols(1, model.sampleNuisance.cols()) =
            FloatVector(typical.sqrt()).asDiagonal() * model.sampleNuisance;
        directions_.rightCols(model.platformNuisance.cols()) =
            FloatVector(sample.floor.cwiseSqrt()).asDiagonal() * model.platformNuisance;
        weighted_ = weight.asDiagonal() * directions_;
        observedOverlap_ = weighted_.transpose() * sample.values;

        // Each direction has a standard normal prior; the depth has none.
        Matrix precision = product(Form::AtB, weighted_, directions_).cast<double>();
        precision.diagonal().tail(precision.rows() - 1).array() += 1;
        whitening_ = inverseCholeskyFactor(precision);
    }

    [[nodiscard]] Vector at(const Indices& points, const FloatMatrix& expected) const {
        constexpr Index geneBlock = 512; // A block of fitted values stays in the cache between its two uses.
        const Matrix overlap = ((-product(Form::AtB, weighted_, expected)).colwise() + observedOverlap_).cast<double>();
        const FloatMatrix amounts =
            product(Form::AtB, whitening_, product(Form::AB, whitening_, overlap)).cast<float>();

        Vector curve = -0.5 * amounts.bottomRows(amounts.rows() - 1).colwise().squaredNorm().cast<double>();
        FloatMatrix fitted;
        for (Index first = 0; first < present_.size(); first += geneBlock) {
            const Index size = std::min(geneBlock, present_.size() - first);
            fitted = expected.middleRows(first, size);
            addProduct(Form::AB, directions_.middleRows(first, size), amounts, fitted);
            for (Index i = 0; i < curve.size(); ++i) {
                curve[i] += studentLogLikelihood({{&sample_.values[first], static_cast<std::size_t>(size)},
                                                  fitted.col(i).data(),
                                                  &present_[first],
                                                  &model_.curves.variance(first, points[i]),
                                                  platform_.noiseGain,
                                                  &sample_.floor[first]});
            }
        }
        return curve;
    }

private:
    const ReferenceModel& model_;
    const Platform& platform_;
    const BatchFit::Adjusted& sample_;
    const FloatVector& present_;
    FloatMatrix directions_;
    FloatMatrix weighted_;
    FloatVector observedOverlap_;
    Matrix whitening_;
};

} // namespace

CurveScorer::CurveScorer(const ReferenceModel& model, const Platform& platform, Index refined)
    : model_(model), platform_(platform), refined_(refined) {
    constexpr Index leastCoarsePoints = 24;
    constexpr Index longestStride = 4; // The grid has at least this many points in a gap of the reference.
    const Index size = model.curves.grid.size();
    const Index stride = std::clamp<Index>(size / leastCoarsePoints, 1, longestStride);
    coarsePoints_ = indicesWhere(size, [&](Index point) { return point % stride == 0 || point == size - 1; });
    coarseExpected_ = expectedAt(model, platform, coarsePoints_);
}

Indices CurveScorer::pointsToRefine(const Vector& coarseCurve) const {
    const TimeGrid& grid = model_.curves.grid;
    const Indices best = ascendingOrder(-coarseCurve);
    std::vector<bool> wanted(grid.size());
    for (Index rank = 0; rank < std::min(refined_, coarseCurve.size()); ++rank) {
        for (const Index direction : {-1, 1}) {
            for (Index point = grid.position(coarsePoints_[best[rank]] + direction);
                 !std::ranges::binary_search(coarsePoints_, point); point = grid.position(point + direction)) {
                wanted[point] = true;
            }
        }
    }
    return indicesWhere(grid.size(), [&](Index point) { return wanted[point]; });
}

Vector CurveScorer::logLikelihood(const BatchFit::Adjusted& sample, const FloatVector& present,
                                  const Vector& logPrior) const {
    const TimeGrid& grid = model_.curves.grid;
    const SampleScorer scorer(model_, platform_, sample, present);
    Vector curve = Vector::Constant(grid.size(), missing);
    curve(coarsePoints_) = scorer.at(coarsePoints_, coarseExpected_);
    const Indices fine = pointsToRefine((curve + logPrior)(coarsePoints_));
    if (!fine.empty()) {
        curve(fine) = scorer.at(fine, expectedAt(model_, platform_, fine));
    }

    const Indices exact = indicesWhere(grid.size(), [&](Index point) { return !std::isnan(curve[point]); });
    const FineCurve between({pick(grid.points, exact), grid.period}, curve(exact));
    for (Index point = 0; point < grid.size(); ++point) {
        curve[point] = std::isnan(curve[point]) ? between.top + between.at(grid.points[point]) : curve[point];
    }
    return curve;
}

} // namespace chronoscope::annotation
