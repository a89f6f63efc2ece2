#include "core/annotation/anchored/group_scorer.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/numeric/linear_algebra.h"

#include <utility>

namespace chronoscope::annotation {
namespace {

/// So few that all that is made for a block stays in the cache.
constexpr Index geneBlock = 512;

/// The first genes of blocks, spread over the table, that hold at least `wanted` of the sample's values between them.
Indices blocksHolding(Index wanted, const FloatVector& present) {
    const double share = static_cast<double>(wanted) / present.sum();
    Indices blocks;
    double owed = 0;
    for (Index first = 0; first < present.size(); first += geneBlock) {
        const double count = present.segment(first, std::min(geneBlock, present.size() - first)).sum();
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

/// Fills `block` from the rows that start at `first`. A short reference may have no loadings of a kind.
void fillScaled(const FloatMatrix& loadings, const FloatVector& scales, Index first,
                const Eigen::Ref<FloatMatrix>& block) {
    if (loadings.cols() > 0) {
        scaleRows(loadings.middleRows(first, block.rows()), &scales[first], block);
    }
}

/// A product whose rows do not fill whole vectors takes twice as long.
Index padded(Index rows) {
    return (rows + 15) / 16 * 16;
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
      directionCount_(1 + model.sampleNuisance.cols() + model.platformNuisance.cols()),
      directions_(FloatMatrix::Ones(geneBlock, directionCount_ + 1)) {
    for (const Index sample : samples) {
        members_.emplace_back(model, platform_, fit.adjusted(sample), mostGenes);
    }
}

template <class Visit>
void GroupScorer::sweep(const std::vector<Indices>& points, Progress progress, Visit visit) {
    const Index genes = model_.curves.mean.rows();
    const Index own = model_.sampleNuisance.cols();
    FloatMatrix responses(geneBlock, model_.curves.grid.size());
    Indices madeFor(responses.cols(), -1); // The block that each column of `responses` holds.
    expected_.resize(geneBlock, std::ssize(std::ranges::max(points, {}, &Indices::size)));
    for (Index first = 0; first < genes; first += geneBlock) {
        const Index size = std::min(geneBlock, genes - first);
        for (std::size_t member = 0; member < members_.size(); ++member) {
            const Member& one = members_[member];
            if (points[member].empty() || !std::ranges::binary_search(one.blocks, first)) {
                continue;
            }
            for (Index i = 0; i < std::ssize(points[member]); ++i) {
                const Index point = points[member][i];
                if (std::exchange(madeFor[point], first) != first) {
                    responses.col(point).head(size) = platform_.responseAt(model_, point).segment(first, size);
                }
                std::copy_n(&responses(0, point), size, &expected_(0, i));
            }
            fillScaled(model_.sampleNuisance, one.rootTypical, first, directions_.block(0, 1, size, own));
            fillScaled(model_.platformNuisance, one.rootFloor, first,
                       directions_.block(0, 1 + own, size, model_.platformNuisance.cols()));
            visit(member, first, size);
        }
        progress.advance(static_cast<double>(size) / static_cast<double>(genes));
    }
}

std::vector<FloatMatrix> GroupScorer::fitDirections(const std::vector<Indices>& points, Progress progress) {
    const Index count = directionCount_;
    std::vector<FloatMatrix> overlaps;
    for (std::size_t member = 0; member < members_.size(); ++member) {
        overlaps.emplace_back(FloatMatrix::Zero(padded(count), std::ssize(points[member])));
        if (members_[member].whitening.size() == 0) {
            members_[member].products.setZero(padded(count), count + 1);
        }
    }
    FloatMatrix weighted = FloatMatrix::Zero(geneBlock, padded(count));
    sweep(points, progress, [&](std::size_t member, Index first, Index size) {
        Member& one = members_[member];
        scaleRows(directions_.topLeftCorner(size, count), &one.weight[first], weighted.topLeftCorner(size, count));
        addProduct(Form::AtB, weighted.topRows(size), expected_.topLeftCorner(size, overlaps[member].cols()),
                   overlaps[member]);
        if (one.whitening.size() == 0) {
            directions_.col(count).head(size) = one.sample.values.segment(first, size);
            addProduct(Form::AtB, weighted.topRows(size), directions_.topRows(size), one.products);
        }
    });
    std::vector<FloatMatrix> amounts(members_.size());
    for (const Index member : withPoints(points)) {
        Member& one = members_[member];
        if (one.whitening.size() == 0) {
            // Each direction has a standard normal prior; the depth has none.
            Matrix precision = one.products.topLeftCorner(count, count).cast<double>();
            precision.diagonal().tail(count - 1).array() += 1;
            one.whitening = inverseCholeskyFactor(precision);
        }
        const Matrix unexplained =
            ((-overlaps[member].topRows(count)).colwise() + one.products.col(count).head(count)).cast<double>();
        amounts[member] =
            product(Form::AtB, one.whitening, product(Form::AB, one.whitening, unexplained)).cast<float>();
    }
    return amounts;
}

void GroupScorer::score(const std::vector<Indices>& points, Matrix& curves, Progress progress) {
    const std::vector<FloatMatrix> amounts = fitDirections(points, progress.part(0.5));
    for (const Index member : withPoints(points)) {
        curves.col(member)(points[member]) =
            -0.5 * amounts[member].bottomRows(directionCount_ - 1).colwise().squaredNorm().cast<double>();
    }
    sweep(points, progress.part(0.5), [&](std::size_t member, Index first, Index size) {
        const BatchFit::Adjusted& sample = members_[member].sample;
        auto fitted = expected_.topLeftCorner(size, amounts[member].cols());
        addProduct(Form::AB, directions_.topLeftCorner(size, directionCount_), amounts[member], fitted);
        for (Index i = 0; i < fitted.cols(); ++i) {
            const Index point = points[member][i];
            curves(point, member) += studentLogLikelihood({{&sample.values[first], static_cast<std::size_t>(size)},
                                                           fitted.col(i).data(),
                                                           &sample.present[first],
                                                           &model_.curves.variance(first, point),
                                                           platform_.noiseGain,
                                                           &sample.floor[first]});
        }
    });
    const double blocks = std::ceil(static_cast<double>(model_.curves.mean.rows()) / geneBlock);
    for (std::size_t member = 0; member < members_.size(); ++member) {
        curves.col(member)(points[member]) *= blocks / static_cast<double>(members_[member].blocks.size());
    }
}

} // namespace chronoscope::annotation
