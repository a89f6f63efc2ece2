#include "core/annotation/anchored/platform.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

constexpr Index terms = 4; // c, b, d₁, d₂
constexpr float leastVariance = 1e-8F;

/// Column by column, so that an expression is never held whole.
template <class Expression>
FloatVector rowSums(const Expression& values) {
    FloatVector sums = FloatVector::Zero(values.rows());
    for (Index column = 0; column < values.cols(); ++column) {
        sums += values.col(column);
    }
    return sums;
}

/// So that the curves which one sample needs are still in the cache from the last.
void inOrderOfTime(const std::vector<double>& times, Progress progress, const std::function<void(Index)>& body) {
    const Indices order = ascendingOrder(asVector(times));
    parallelFor(std::ssize(order), progress, [&](Index i) { body(order[i]); });
}

} // namespace

BatchFit::BatchFit(const ReferenceModel& model, const Batch& batch)
    : model_(model), batch_(batch), level_(model.curves.level.cast<float>()), depths_(batch.size()),
      weights_(model.curves.weight.asDiagonal() * batch.present), residuals_(level_.size(), batch.size()),
      variances_(level_.size(), batch.size()) {}

void BatchFit::update(const std::vector<double>& times, Offsets offsets, Progress progress) {
    regress(times, progress.part(0.4));
    takeResiduals(times, progress.part(0.2));
    platform_.offsetVariance = 0;
    if (offsets == Offsets::Estimated) {
        chooseNoise(separateOffsets(), progress.part(0.4));
        weightTotals_ = rowSums(weights_);
        residualTotals_ = rowSums(weights_.cwiseProduct(residuals_));
    } else {
        chooseNoise(residuals_, progress.part(0.4));
    }
}

/// The regressors at a time, and a last column for the caller.
FloatMatrix BatchFit::design(double time) const {
    const TimeGrid& grid = model_.curves.grid;
    FloatMatrix columns(level_.size(), terms + 1);
    columns.leftCols(terms) << level_, grid.interpolate(model_.curves.mean, time),
        grid.interpolate(model_.lowHinge, time), grid.interpolate(model_.highHinge, time);
    return columns;
}

/// Weighted least squares over the whole batch, with each sample centred.
void BatchFit::regress(const std::vector<double>& times, Progress progress) {
    std::vector<Matrix> ofSample(batch_.size());
    inOrderOfTime(times, progress, [&](Index sample) {
        FloatMatrix raw = design(times[sample]);
        raw.col(terms) = batch_.values.col(sample);
        // Sums over a few genes at a time, so that their doubles stay in the cache. The last column gives the means.
        constexpr Index block = 256;
        Eigen::Matrix<double, terms + 2, terms + 2> sums = decltype(sums)::Zero();
        Eigen::Matrix<double, Eigen::Dynamic, terms + 2, Eigen::ColMajor, block> columns;
        decltype(columns) weighted;
        for (Index first = 0; first < raw.rows(); first += block) {
            const Index size = std::min(block, raw.rows() - first);
            columns.resize(size, Eigen::NoChange);
            weighted.resizeLike(columns);
            columns << raw.middleRows(first, size).cast<double>(), Vector::Ones(size);
            weighted.col(terms + 1) = weights_.col(sample).segment(first, size).cast<double>();
            weighted.leftCols(terms + 1) = weighted.col(terms + 1).asDiagonal() * columns.leftCols(terms + 1);
            sums.triangularView<Eigen::Upper>() += weighted.transpose().lazyProduct(columns);
        }
        sums = sums.selfadjointView<Eigen::Upper>().toDenseMatrix();
        const Vector totals = sums.col(terms + 1).head(terms + 1);
        ofSample[sample] =
            sums.topLeftCorner(terms + 1, terms + 1) - totals * totals.transpose() / sums(terms + 1, terms + 1);
    });
    Matrix products = Matrix::Zero(terms + 1, terms + 1);
    for (const Matrix& part : ofSample) {
        products += part;
    }
    const Vector coefficients =
        solveNormalEquations(products.topLeftCorner(terms, terms), products.topRightCorner(terms, 1));
    const Eigen::Vector3d response = coefficients.tail<3>();
    platform_.levelSlope = static_cast<float>(coefficients[0]);
    platform_.response = response.cast<float>();
    platform_.gain = static_cast<float>(std::sqrt(response.dot(model_.swing * response) / model_.swing(0, 0)));
}

void BatchFit::takeResiduals(const std::vector<double>& times, Progress progress) {
    Eigen::Vector4f coefficients;
    coefficients << platform_.levelSlope, platform_.response;
    inOrderOfTime(times, progress, [&](Index sample) {
        auto residual = residuals_.col(sample);
        residual = batch_.values.col(sample) - design(times[sample]).leftCols<terms>() * coefficients;
        depths_[sample] = residual.dot(weights_.col(sample)) / weights_.col(sample).sum();
        residual = (residual.array() - depths_[sample]) * batch_.present.col(sample).array();
        variances_.col(sample) = model_.curves.grid.interpolate(model_.curves.variance, times[sample]);
    });
}

/// Estimates τ² from how far two samples' residuals of a gene agree, and returns what is each sample's own.
FloatMatrix BatchFit::separateOffsets() {
    const Eigen::ArrayXf count = rowSums(batch_.present);
    const Eigen::ArrayXf sum = rowSums(residuals_);
    const Eigen::ArrayXf pairs = count * (count - 1);
    const Eigen::ArrayXf weight = (pairs > 0).select(model_.curves.weight, 0);
    const Eigen::ArrayXf agreement = (sum.square() - rowSums(residuals_.cwiseAbs2()).array()) / pairs.max(1);
    if (weight.sum() > 0) {
        platform_.offsetVariance = std::max((weight * agreement).sum() / weight.sum(), 0.0F);
    }
    const Eigen::ArrayXf centre = (pairs > 0).select(sum / count, 0);
    const Eigen::ArrayXf inflation = (pairs > 0).select((count / (count - 1)).sqrt(), 1);
    FloatMatrix own(residuals_.rows(), residuals_.cols());
    parallelFor(own.cols(), {}, [&](Index sample) {
        own.col(sample) = (residuals_.col(sample).array() - centre) * inflation * batch_.present.col(sample).array();
    });
    return own;
}

/// Picks the noise's two parameters from a grid by the likelihood of the deviations, and weighs each value by them.
void BatchFit::chooseNoise(const FloatMatrix& deviations, Progress progress) {
    constexpr std::array<float, 4> gains{0.25F, 0.5F, 1, 2};
    constexpr std::array<float, 13> floors{0,     0.001F, 0.002F, 0.004F, 0.008F, 0.016F, 0.03F,
                                           0.06F, 0.125F, 0.25F,  0.5F,   1,      2};
    const float meanSquare = deviations.squaredNorm() / batch_.present.sum();
    const auto gainAt = [&](Index i) { return gains[i % std::ssize(gains)] * platform_.gain * platform_.gain; };
    const auto floorAt = [&](Index i) { return floors[i / std::ssize(gains)] * meanSquare + leastVariance; };

    const FloatVector zero = FloatVector::Zero(level_.size());
    // Each candidate's likelihood on every `stride`th sample.
    const auto likelihoodsOf = [&](const Indices& candidates, Index stride) -> Vector {
        Matrix likelihoods(std::ssize(candidates), (batch_.size() + stride - 1) / stride);
        parallelFor(likelihoods.cols(), progress.part(0.4), [&](Index column) {
            const Index sample = column * stride;
            const auto present = batch_.present.col(sample);
            FloatVector floor;
            for (Index i = 0; i < likelihoods.rows(); ++i) {
                if (i == 0 || floorAt(candidates[i]) != floorAt(candidates[i - 1])) {
                    floor = present.array() * floorAt(candidates[i]) + (1 - present.array());
                }
                likelihoods(i, column) =
                    studentLogLikelihood({{deviations.col(sample).data(), static_cast<std::size_t>(zero.size())},
                                          zero.data(),
                                          present.data(),
                                          variances_.col(sample).data(),
                                          gainAt(candidates[i]),
                                          floor.data()});
            }
        });
        return likelihoods.rowwise().sum();
    };
    // Some of a large batch are enough to rule most of the grid out.
    constexpr Index screened = 32;
    constexpr Index finalists = 10;
    const Index stride = std::max<Index>(batch_.size() / screened, 1);
    Indices candidates = allIndices(std::ssize(gains) * std::ssize(floors));
    if (stride > 1) {
        candidates = ascendingOrder(-likelihoodsOf(candidates, stride));
        candidates.resize(finalists);
        std::ranges::sort(candidates);
    }
    Index best = 0;
    likelihoodsOf(candidates, 1).maxCoeff(&best);
    platform_.noiseGain = gainAt(candidates[best]);
    platform_.noiseFloor = floorAt(candidates[best]);
    parallelFor(batch_.size(), progress.part(stride > 1 ? 0.2 : 0.6), [&](Index sample) {
        weights_.col(sample) =
            (tailDegrees + 1) * batch_.present.col(sample).array() /
            (tailDegrees * (platform_.noiseGain * variances_.col(sample).array() + platform_.noiseFloor) +
             deviations.col(sample).array().square());
    });
}

BatchFit::Adjusted BatchFit::adjusted(Index sample) const {
    Adjusted result{(batch_.values.col(sample) - platform_.levelSlope * level_).array() - depths_[sample],
                    batch_.present.col(sample), residuals_.col(sample),
                    FloatVector::Constant(level_.size(), platform_.noiseFloor)};
    if (platform_.offsetVariance > 0) {
        const auto own = weights_.col(sample).array();
        const Eigen::ArrayXf precision = (weightTotals_.array() - own).max(0) + 1 / platform_.offsetVariance;
        const FloatVector offsets = (residualTotals_.array() - own * residuals_.col(sample).array()) / precision;
        result.values -= offsets;
        result.residuals -= offsets;
        result.floor.array() += precision.inverse();
    }
    return result;
}

} // namespace chronoscope::annotation
