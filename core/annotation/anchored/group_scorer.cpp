#include "core/annotation/anchored/group_scorer.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/numeric/linear_algebra.h"

#include <map>
#include <utility>

namespace chronoscope::annotation {
namespace {

/// The first genes of blocks, spread over the table, that hold at least `wanted` of the sample's values between them.
Indices blocksHolding(Index wanted, const FloatVector& present) {
    const double share = static_cast<double>(wanted) / present.sum();
    Indices blocks;
    double owed = 0;
    for (Index first = 0; first < present.size(); first += blockGenes) {
        const double count = present.segment(first, std::min(blockGenes, present.size() - first)).sum();
        owed += share * count;
        if (owed > 0 || share >= 1) {
            blocks.push_back(first);
            owed -= count;
        }
    }
    return blocks;
}

/// The members that have points to score.
Indices withPoints(const std::vector<Indices>& points) {
    return indicesWhere(std::ssize(points), [&](Index member) { return !points[member].empty(); });
}

} // namespace

GroupScorer::Member::Member(const ReferenceModel& model, const Platform& platform, BatchFit::Adjusted adjusted,
                            Index mostGenes)
    : sample(std::move(adjusted)), blocks(blocksHolding(mostGenes, sample.present)),
      rootFloor(sample.floor.cwiseSqrt()) {
    const Eigen::ArrayXf typical = platform.noiseGain * model.curves.meanVariance + sample.floor;
    rootTypical = typical.sqrt();
    weight = (tailDegrees + 1) * sample.present.array() / (tailDegrees * typical + sample.residuals.array().square());
}

GroupScorer::GroupScorer(const ReferenceModel& model, const BatchFit& fit, std::span<const Index> samples,
                         Index mostGenes)
    : model_(model), platform_(fit.platform()),
      directions_(1 + model.sampleNuisance.cols() + model.platformNuisance.cols()) {
    for (const Index sample : samples) {
        members_.emplace_back(model, platform_, fit.adjusted(sample), mostGenes);
    }
}

template <class Visit>
void GroupScorer::sweep(const std::vector<Indices>& points, Progress progress, Visit visit) {
    const Index genes = model_.curves.mean.rows();
    std::map<Index, BlockColumn> responses;
    std::vector<BlockColumns> ofMember(members_.size());
    for (std::size_t member = 0; member < members_.size(); ++member) {
        for (const Index point : points[member]) {
            ofMember[member].push_back(&responses[point]);
        }
    }
    for (Index first = 0; first < genes; first += blockGenes) {
        const Index size = std::min(blockGenes, genes - first);
        const Indices present = indicesWhere(std::ssize(members_), [&](Index member) {
            return !points[member].empty() && std::ranges::binary_search(members_[member].blocks, first);
        });
        if (!present.empty()) {
            for (auto& [point, response] : responses) {
                sumTerms(platform_.responseAt(model_, point), first, genes, response);
            }
        }
        for (const Index member : present) {
            visit(member, first, size, ofMember[member]);
        }
        progress.advance(static_cast<double>(size) / static_cast<double>(genes));
    }
}

void GroupScorer::fillDirections(const Member& one, Index first, const Eigen::Ref<const FloatVector>& weight,
                                 std::span<BlockColumn> directions) const {
    const auto fill = [&](const FloatMatrix& loadings, const FloatVector& scales, Index at) {
        if (loadings.cols() > 0) { // A short reference may have none of a kind.
            BlockColumn factors;
            factors.set(weight.cwiseProduct(scales.segment(first, weight.size())));
            scaleRows(loadings.middleRows(first, weight.size()), factors, directions.subspan(at));
        }
    };
    directions[0].set(weight);
    fill(model_.sampleNuisance, one.rootTypical, 1);
    fill(model_.platformNuisance, one.rootFloor, 1 + model_.sampleNuisance.cols());
}

std::vector<FloatMatrix> GroupScorer::fitDirections(const std::vector<Indices>& points, Progress progress) {
    const Index count = std::ssize(directions_);
    // The weighted directions against the responses, the values and, until those are factorised, the directions.
    std::vector<FloatMatrix> overlaps;
    overlaps.reserve(points.size());
    for (const Indices& own : points) {
        overlaps.emplace_back(FloatMatrix::Zero(count, std::ssize(own) + 1 + count));
    }
    std::vector<BlockColumn> weighted(count);
    BlockColumn values;
    BlockColumns against;
    sweep(points, progress, [&](Index member, Index first, Index size, const BlockColumns& responses) {
        const Member& one = members_[member];
        fillDirections(one, first, one.weight.segment(first, size), weighted);
        values.set(one.sample.values.segment(first, size));
        against = responses;
        against.push_back(&values);
        if (one.whitening.size() == 0) {
            fillDirections(one, first, ones_.head(size), directions_);
            for (const BlockColumn& direction : directions_) {
                against.push_back(&direction);
            }
        }
        addOverlaps(size, weighted, against, std::ssize(responses) + 1, overlaps[member]);
    });
    std::vector<FloatMatrix> amounts(members_.size());
    for (const Index member : withPoints(points)) {
        Member& one = members_[member];
        const Matrix sums = overlaps[member].cast<double>();
        if (one.whitening.size() == 0) {
            // Each direction has a standard normal prior; the depth has none.
            Matrix precision = sums.rightCols(count).selfadjointView<Eigen::Lower>();
            precision.diagonal().tail(count - 1).array() += 1;
            one.whitening = inverseCholeskyFactor(precision);
        }
        const Index scored = std::ssize(points[member]);
        const Matrix unexplained = (-sums.leftCols(scored)).colwise() + sums.col(scored);
        amounts[member] =
            product(Form::AtB, one.whitening, product(Form::AB, one.whitening, unexplained)).cast<float>();
    }
    return amounts;
}

void GroupScorer::score(const std::vector<Indices>& points, Matrix& curves, Progress progress) {
    const std::vector<FloatMatrix> amounts = fitDirections(points, progress.part(0.5));
    for (const Index member : withPoints(points)) {
        curves.col(member)(points[member]) =
            -0.5 * amounts[member].bottomRows(std::ssize(directions_) - 1).colwise().squaredNorm().cast<double>();
    }
    std::vector<BlockColumn> fitted(std::ranges::max(points, {}, &Indices::size).size());
    sweep(points, progress.part(0.5), [&](Index member, Index first, Index size, const BlockColumns& responses) {
        const BatchFit::Adjusted& sample = members_[member].sample;
        fillDirections(members_[member], first, ones_.head(size), directions_);
        addDirections(size, responses, directions_, amounts[member], fitted);
        for (std::size_t i = 0; i < responses.size(); ++i) {
            const Index point = points[member][i];
            curves(point, member) += studentLogLikelihood({{&sample.values[first], static_cast<std::size_t>(size)},
                                                           fitted[i].values.data(),
                                                           &sample.present[first],
                                                           &model_.curves.variance(first, point),
                                                           platform_.noiseGain,
                                                           &sample.floor[first]});
        }
    });
    const double blocks = std::ceil(static_cast<double>(model_.curves.mean.rows()) / blockGenes);
    for (std::size_t member = 0; member < members_.size(); ++member) {
        curves.col(member)(points[member]) *= blocks / static_cast<double>(members_[member].blocks.size());
    }
}

} // namespace chronoscope::annotation
