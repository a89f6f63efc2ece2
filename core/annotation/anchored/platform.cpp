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

/// A matrix of curves at a time between two points of the grid.
std::array<Term, 2> between(const FloatMatrix& curves, TimeGrid::Bracket bracket, float factor = 1) {
    const auto fraction = static_cast<float>(bracket.fraction);
    return {{{curves.col(bracket.before).data(), factor * (1 - fraction)},
             {curves.col(bracket.after).data(), factor * fraction}}};
}

/// Visits every `stride`th sample by time, so that the curves which one needs are still in the cache from the last.
void inOrderOfTime(const std::vector<double>& times, Index stride, Progress progress,
                   const std::function<void(Index)>& body) {
    const Indices order = ascendingOrder(asVector(times));
    parallelBlocks(std::ssize(order), stride, progress, [&](Index i, Index) { body(order[i]); });
}

} // namespace

BatchFit::BatchFit(const ReferenceModel& model, const Batch& batch)
    : model_(model), batch_(batch), level_(model.curves.level.cast<float>()), depths_(batch.size()),
      weights_(model.curves.weight.asDiagonal() * batch.present), residuals_(level_.size(), batch.size()),
      variances_(level_.size(), batch.size()) {}

void BatchFit::update(const std::vector<double>& times, Offsets offsets, Progress progress) {
    // While the times are rough, some of a large batch say enough about its platform.
    constexpr Index enough = 64;
    regress(times, offsets == Offsets::Ignored ? std::max<Index>(batch_.size() / enough, 1) : 1, progress.part(0.4));
    takeResiduals(times, progress.part(0.2));
    platform_.offsetVariance = 0;
    if (offsets == Offsets::Estimated) {
        separateOffsets();
    }
    chooseNoise(offsets, progress.part(0.4));
    if (offsets == Offsets::Estimated) {
        weightTotals_ = rowSums(weights_);
        residualTotals_ = rowSums(weights_.cwiseProduct(residuals_));
    }
}

/// Weighted least squares over the batch, with each sample centred.
void BatchFit::regress(const std::vector<double>& times, Index stride, Progress progress) {
    std::vector<Matrix> ofSample(batch_.size(), Matrix::Zero(terms + 1, terms + 1));
    inOrderOfTime(times, stride, progress, [&](Index sample) {
        const Index genes = level_.size();
        const TimeGrid::Bracket bracket = model_.curves.grid.bracket(times[sample]);
        WeightedProducts sums = WeightedProducts::Zero();
        std::array<BlockColumn, regressionColumns> columns;
        columns.back().values.setOnes(); // It gives the means.
        BlockColumn weights;
        for (Index first = 0; first < genes; first += blockGenes) {
            const Index size = std::min(blockGenes, genes - first);
            columns[0].set(level_.segment(first, size));
            sumTerms(between(model_.curves.mean, bracket), first, genes, columns[1]);
            sumTerms(between(model_.lowHinge, bracket), first, genes, columns[2]);
            sumTerms(between(model_.highHinge, bracket), first, genes, columns[3]);
            columns[terms].set(batch_.values.col(sample).segment(first, size));
            weights.set(weights_.col(sample).segment(first, size));
            addWeightedProducts(size, columns, weights, sums);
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
    inOrderOfTime(times, 1, progress, [&](Index sample) {
        const TimeGrid::Bracket bracket = model_.curves.grid.bracket(times[sample]);
        std::vector<Term> difference{{batch_.values.col(sample).data(), 1}, {level_.data(), -platform_.levelSlope}};
        difference.append_range(between(model_.curves.mean, bracket, -platform_.response[0]));
        difference.append_range(between(model_.lowHinge, bracket, -platform_.response[1]));
        difference.append_range(between(model_.highHinge, bracket, -platform_.response[2]));
        auto residual = residuals_.col(sample);
        BlockColumn block;
        for (Index first = 0; first < residual.size(); first += blockGenes) {
            const Index size = std::min(blockGenes, residual.size() - first);
            sumTerms(difference, first, residual.size(), block);
            residual.segment(first, size) = block.values.head(size);
        }
        depths_[sample] = residual.dot(weights_.col(sample)) / weights_.col(sample).sum();
        residual = (residual.array() - depths_[sample]) * batch_.present.col(sample).array();
        variances_.col(sample) = model_.curves.grid.interpolate(model_.curves.variance, times[sample]);
    });
}

/// Estimates τ² from how far two samples' residuals of a gene agree.
void BatchFit::separateOffsets() {
    const Eigen::ArrayXf count = rowSums(batch_.present);
    const Eigen::ArrayXf sum = rowSums(residuals_);
    const Eigen::ArrayXf pairs = count * (count - 1);
    const Eigen::ArrayXf weight = (pairs > 0).select(model_.curves.weight, 0);
    const Eigen::ArrayXf agreement = (sum.square() - rowSums(residuals_.cwiseAbs2()).array()) / pairs.max(1);
    if (weight.sum() > 0) {
        platform_.offsetVariance = std::max((weight * agreement).sum() / weight.sum(), 0.0F);
    }
    centre_ = (pairs > 0).select(sum / count, 0);
    inflation_ = (pairs > 0).select((count / (count - 1)).sqrt(), 1);
}

FloatVector BatchFit::deviations(Index sample, Offsets offsets) const {
    if (offsets == Offsets::Ignored) {
        return residuals_.col(sample);
    }
    return (residuals_.col(sample).array() - centre_) * inflation_ * batch_.present.col(sample).array();
}

/// Picks the noise's two parameters from a grid by the likelihood of the deviations, and weighs each value by them.
void BatchFit::chooseNoise(Offsets offsets, Progress progress) {
    constexpr std::array<float, 4> gains{0.25F, 0.5F, 1, 2};
    constexpr std::array<float, 13> floors{0,     0.001F, 0.002F, 0.004F, 0.008F, 0.016F, 0.03F,
                                           0.06F, 0.125F, 0.25F,  0.5F,   1,      2};
    Vector squares(batch_.size());
    Vector counts(batch_.size());
    parallelFor(batch_.size(), {}, [&](Index sample) {
        squares[sample] = deviations(sample, offsets).squaredNorm();
        counts[sample] = batch_.present.col(sample).sum();
    });
    const auto meanSquare = static_cast<float>(squares.sum() / counts.sum());
    const auto gainAt = [&](Index i) { return gains[i % std::ssize(gains)] * platform_.gain * platform_.gain; };
    const auto floorAt = [&](Index i) { return floors[i / std::ssize(gains)] * meanSquare + leastVariance; };

    const FloatVector zero = FloatVector::Zero(level_.size());
    // Each candidate's likelihood on every `stride`th sample.
    const auto likelihoodsOf = [&](const Indices& candidates, Index stride) -> Vector {
        Matrix likelihoods(std::ssize(candidates), (batch_.size() + stride - 1) / stride);
        parallelFor(likelihoods.cols(), progress.part(0.4), [&](Index column) {
            const Index sample = column * stride;
            const auto present = batch_.present.col(sample);
            const FloatVector own = deviations(sample, offsets);
            FloatVector floor;
            for (Index i = 0; i < likelihoods.rows(); ++i) {
                if (i == 0 || floorAt(candidates[i]) != floorAt(candidates[i - 1])) {
                    floor = present.array() * floorAt(candidates[i]) + (1 - present.array());
                }
                likelihoods(i, column) = studentLogLikelihood({{own.data(), static_cast<std::size_t>(zero.size())},
                                                               zero.data(),
                                                               present.data(),
                                                               variances_.col(sample).data(),
                                                               gainAt(candidates[i]),
                                                               floor.data()});
            }
        });
        return likelihoods.rowwise().sum();
    };
    // Some of a large batch are enough to rule most of the grid out, and to choose while the times are rough.
    constexpr Index screened = 32;
    constexpr Index finalists = 10;
    const Index stride = std::max<Index>(batch_.size() / screened, 1);
    Indices candidates = ascendingOrder(-likelihoodsOf(allIndices(std::ssize(gains) * std::ssize(floors)), stride));
    const bool hasFinal = stride > 1 && offsets == Offsets::Estimated;
    Index best = 0;
    if (hasFinal) {
        candidates.resize(finalists);
        std::ranges::sort(candidates);
        likelihoodsOf(candidates, 1).maxCoeff(&best);
    }
    platform_.noiseGain = gainAt(candidates[best]);
    platform_.noiseFloor = floorAt(candidates[best]);
    parallelFor(batch_.size(), progress.part(hasFinal ? 0.2 : 0.6), [&](Index sample) {
        weights_.col(sample) =
            (tailDegrees + 1) * batch_.present.col(sample).array() /
            (tailDegrees * (platform_.noiseGain * variances_.col(sample).array() + platform_.noiseFloor) +
             deviations(sample, offsets).array().square());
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
