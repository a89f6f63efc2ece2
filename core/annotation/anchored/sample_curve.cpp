#include "core/annotation/anchored/sample_curve.h"

#include "core/annotation/anchored/lane_math.h"
#include "core/annotation/posterior.h"
#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

/// Genes are taken a block at a time, so that all that is made for a sample stays in the cache.
constexpr Index geneBlock = 512;

/// Genes x `columns`, with its blocks side by side: each is then one stretch of memory, which is read ahead.
template <class Column>
FloatMatrix inBlocks(Index genes, Index columns, Column column) {
    FloatMatrix blocks(geneBlock, (genes + geneBlock - 1) / geneBlock * columns);
    for (Index i = 0; i < columns; ++i) {
        for (Index first = 0; first < genes; first += geneBlock) {
            const Index size = std::min(geneBlock, genes - first);
            blocks.col(first / geneBlock * columns + i).head(size) = column(i).segment(first, size);
        }
    }
    return blocks;
}

auto blockOf(const FloatMatrix& blocks, Index columns, Index first, Index size) {
    return blocks.block(0, first / geneBlock * columns, size, columns);
}

FloatMatrix loadingsOf(const ReferenceModel& model) {
    const Index own = model.sampleNuisance.cols();
    return inBlocks(model.curves.mean.rows(), own + model.platformNuisance.cols(), [&](Index i) {
        return i < own ? model.sampleNuisance.col(i) : model.platformNuisance.col(i - own);
    });
}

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

/// One sample's ridge regression on its depth and the nuisance directions, factorised once for all times.
class SampleScorer {
public:
    SampleScorer(const ReferenceModel& model, const FloatMatrix& loadings, const Platform& platform,
                 const BatchFit::Adjusted& sample, const FloatVector& present, Index mostGenes)
        : model_(model), loadings_(loadings), platform_(platform), sample_(sample), present_(present),
          blocks_(blocksHolding(mostGenes, present)), rootFloor_(sample.floor.cwiseSqrt()),
          directions_(1 + model.sampleNuisance.cols() + model.platformNuisance.cols()) {
        const Eigen::ArrayXf typical = platform.noiseGain * model.curves.meanVariance + sample.floor;
        rootTypical_ = typical.sqrt();
        weight_ = (tailDegrees + 1) * present.array() / (tailDegrees * typical + sample.residuals.array().square());
    }

    /// `expected` holds the platform's response at the points, in blocks, or is empty. The blocks in use stand for all.
    [[nodiscard]] Vector at(const Indices& points, const FloatMatrix& expected) {
        const FloatMatrix amounts = fitDirections(points, expected);
        Vector curve = -0.5 * amounts.bottomRows(amounts.rows() - 1).colwise().squaredNorm().cast<double>();
        FloatMatrix directions(geneBlock, directions_);
        FloatMatrix fitted;
        for (const Index first : blocks_) {
            const Index size = std::min(geneBlock, present_.size() - first);
            fillDirections(first, directions.topRows(size));
            fillExpected(points, expected, first, fitted);
            addProduct(Form::AB, directions.topRows(size), amounts, fitted);
            for (Index i = 0; i < curve.size(); ++i) {
                curve[i] += studentLogLikelihood({{&sample_.values[first], static_cast<std::size_t>(size)},
                                                  fitted.col(i).data(),
                                                  &present_[first],
                                                  &model_.curves.variance(first, points[i]),
                                                  platform_.noiseGain,
                                                  &sample_.floor[first]});
            }
        }
        return curve * std::ceil(static_cast<double>(present_.size()) / geneBlock) /
               static_cast<double>(blocks_.size());
    }

private:
    void fillExpected(const Indices& points, const FloatMatrix& expected, Index first, FloatMatrix& block) const {
        block.resize(std::min(geneBlock, present_.size() - first), std::ssize(points));
        if (expected.size() > 0) {
            block = blockOf(expected, block.cols(), first, block.rows());
            return;
        }
        for (Index i = 0; i < block.cols(); ++i) {
            block.col(i) = platform_.responseAt(model_, points[i]).segment(first, block.rows());
        }
    }

    void fillDirections(Index first, Eigen::Ref<FloatMatrix> block) const {
        block.col(0).setOnes();
        for (Index i = 1; i < directions_; ++i) {
            const FloatVector& scale = i <= model_.sampleNuisance.cols() ? rootTypical_ : rootFloor_;
            block.col(i) = blockOf(loadings_, directions_ - 1, first, block.rows())
                               .col(i - 1)
                               .cwiseProduct(scale.segment(first, block.rows()));
        }
    }

    /// Directions x times.
    [[nodiscard]] FloatMatrix fitDirections(const Indices& points, const FloatMatrix& expected) {
        // A product whose rows do not fill whole vectors takes twice as long.
        const Index padded = (directions_ + 15) / 16 * 16;
        const bool factorises = whitening_.size() == 0;
        FloatMatrix directions(geneBlock, directions_ + 1);
        FloatMatrix weighted = FloatMatrix::Zero(geneBlock, padded);
        FloatMatrix products = FloatMatrix::Zero(padded, directions.cols());
        FloatMatrix overlap = FloatMatrix::Zero(padded, std::ssize(points));
        FloatMatrix made;
        for (const Index first : blocks_) {
            const Index size = std::min(geneBlock, present_.size() - first);
            fillDirections(first, directions.topRows(size));
            weighted.topLeftCorner(size, directions_) =
                weight_.segment(first, size).asDiagonal() * directions.topLeftCorner(size, directions_);
            if (expected.size() > 0) {
                addProduct(Form::AtB, weighted.topRows(size), blockOf(expected, overlap.cols(), first, size), overlap);
            } else {
                fillExpected(points, expected, first, made);
                addProduct(Form::AtB, weighted.topRows(size), made, overlap);
            }
            if (factorises) {
                directions.col(directions_).head(size) = sample_.values.segment(first, size);
                addProduct(Form::AtB, weighted.topRows(size), directions.topRows(size), products);
            }
        }
        if (factorises) {
            // Each direction has a standard normal prior; the depth has none.
            Matrix precision = products.topLeftCorner(directions_, directions_).cast<double>();
            precision.diagonal().tail(directions_ - 1).array() += 1;
            whitening_ = inverseCholeskyFactor(precision);
            observedOverlap_ = products.col(directions_).head(directions_);
        }
        const Matrix unexplained = ((-overlap.topRows(directions_)).colwise() + observedOverlap_).cast<double>();
        return product(Form::AtB, whitening_, product(Form::AB, whitening_, unexplained)).cast<float>();
    }

    const ReferenceModel& model_;
    const FloatMatrix& loadings_;
    const Platform& platform_;
    const BatchFit::Adjusted& sample_;
    const FloatVector& present_;
    Indices blocks_;
    FloatVector rootFloor_, rootTypical_, weight_;
    Index directions_;
    FloatVector observedOverlap_; ///< This and `whitening_` are made in the first pass over the genes.
    Matrix whitening_;
};

Vector lowestWhereUnknown(const Vector& curve) {
    return curve.array().isNaN().select(quantile(curve, 0), curve);
}

} // namespace

CurveScorer::CurveScorer(const ReferenceModel& model, const Platform& platform, Index samples)
    : model_(model), platform_(platform), loadings_(loadingsOf(model)) {
    constexpr Index leastCoarsePoints = 24;
    constexpr Index longestStride = 4; // The grid has at least this many points in a gap of the reference.
    const Index size = model.curves.grid.size();
    const Index stride = std::clamp<Index>(size / leastCoarsePoints, 1, longestStride);
    coarsePoints_ = indicesWhere(size, [&](Index point) { return point % stride == 0 || point == size - 1; });
    if (samples > 1) {
        coarseExpected_ = inBlocks(model.curves.mean.rows(), std::ssize(coarsePoints_),
                                   [&](Index i) { return platform.responseAt(model, coarsePoints_[i]); });
    }
}

Indices CurveScorer::bestCoarsePoints(const Vector& belief, Index count) const {
    Indices best = pick(coarsePoints_, ascendingOrder(-belief(coarsePoints_)));
    best.resize(std::min(count, std::ssize(best)));
    return best;
}

Indices CurveScorer::pointsToRefine(const Vector& belief, Index count) const {
    const TimeGrid& grid = model_.curves.grid;
    std::vector<bool> wanted(grid.size());
    for (const Index centre : bestCoarsePoints(belief, count)) {
        for (const Index direction : {-1, 1}) {
            Index point = centre;
            do {
                point = grid.position(point + direction);
                wanted[point] = true;
            } while (!std::ranges::binary_search(coarsePoints_, point));
        }
    }
    return indicesWhere(grid.size(), [&](Index point) { return wanted[point] && std::isnan(belief[point]); });
}

Vector CurveScorer::score(const Sample& sample, const Indices& coarse, const FloatMatrix& expected, Index refined,
                          Index mostGenes) const {
    SampleScorer scorer(model_, loadings_, platform_, sample.adjusted, sample.present, mostGenes);
    Vector curve = Vector::Constant(model_.curves.grid.size(), missing);
    curve(coarse) = scorer.at(coarse, expected);
    if (const Indices fine = pointsToRefine(curve + sample.logPrior, refined); !fine.empty()) {
        curve(fine) = scorer.at(fine, {});
    }
    return curve;
}

Vector CurveScorer::survey(const Sample& sample) const {
    constexpr Index surveyedGenes = 4096;
    return lowestWhereUnknown(score(sample, coarsePoints_, coarseExpected_, 1, surveyedGenes) + sample.logPrior);
}

Vector CurveScorer::revisit(const Sample& sample, const Vector& belief) const {
    constexpr Index candidates = 6;
    const Indices best = bestCoarsePoints(belief, candidates);
    return lowestWhereUnknown(score(sample, best, {}, 1, sample.present.size()) + sample.logPrior);
}

Vector CurveScorer::logLikelihood(const Sample& sample) const {
    constexpr Index refined = 6; // Enough for the interval, and for a second peak.
    const TimeGrid& grid = model_.curves.grid;
    Vector curve = score(sample, coarsePoints_, coarseExpected_, refined, sample.present.size());
    const Indices exact = indicesWhere(grid.size(), [&](Index point) { return !std::isnan(curve[point]); });
    const FineCurve between({pick(grid.points, exact), grid.period}, curve(exact));
    for (Index point = 0; point < grid.size(); ++point) {
        curve[point] = std::isnan(curve[point]) ? between.top + between.at(grid.points[point]) : curve[point];
    }
    return curve;
}

} // namespace chronoscope::annotation
