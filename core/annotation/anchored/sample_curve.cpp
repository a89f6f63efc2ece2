#include "core/annotation/anchored/sample_curve.h"

#include "core/annotation/anchored/group_scorer.h"
#include "core/annotation/posterior.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

Matrix lowestWhereUnknown(Matrix curves) {
    for (auto curve : curves.colwise()) {
        curve = curve.array().isNaN().select(quantile(curve, 0), curve);
    }
    return curves;
}

} // namespace

CurveScorer::CurveScorer(const ReferenceModel& model, const BatchFit& fit, const std::vector<double>& times,
                         const Matrix& logPriors)
    : model_(model), fit_(fit), logPriors_(logPriors), inOrderOfTime_(ascendingOrder(asVector(times))), times_(times) {
    constexpr Index leastCoarsePoints = 24;
    constexpr Index longestStride = 4; // The grid has at least this many points in a gap of the reference.
    const Index size = model.curves.grid.size();
    const Index stride = std::clamp<Index>(size / leastCoarsePoints, 1, longestStride);
    coarsePoints_ = indicesWhere(size, [&](Index point) { return point % stride == 0 || point == size - 1; });
}

Indices CurveScorer::bestCoarsePoints(const Vector& belief, Index count) const {
    Indices best = pick(coarsePoints_, ascendingOrder(-belief(coarsePoints_)));
    best.resize(std::min(count, std::ssize(best)));
    return best;
}

/// The likeliest coarse points, and of the rest every other one: those only give the curve its shape.
Indices CurveScorer::outlinePoints(const Vector& belief) const {
    constexpr Index likeliest = 16;
    const Indices best = bestCoarsePoints(belief, likeliest);
    const Index count = std::ssize(coarsePoints_);
    return pick(coarsePoints_, indicesWhere(count, [&](Index i) {
                    return i % 2 == 0 || i == count - 1 || std::ranges::contains(best, coarsePoints_[i]);
                }));
}

Indices CurveScorer::withSurroundings(const Indices& points, const Indices& centres) const {
    const TimeGrid& grid = model_.curves.grid;
    std::vector<bool> wanted(grid.size());
    for (const Index point : points) {
        wanted[point] = true;
    }
    for (const Index centre : centres) {
        for (const Index direction : {-1, 1}) {
            Index point = centre;
            do {
                point = grid.position(point + direction);
                wanted[point] = true;
            } while (!std::ranges::binary_search(coarsePoints_, point));
        }
    }
    return indicesWhere(grid.size(), [&](Index point) { return wanted[point]; });
}

Matrix CurveScorer::score(const std::vector<Indices>& firstPoints, Index refined, Index mostGenes,
                          Progress progress) const {
    const Index samples = std::ssize(inOrderOfTime_);
    const Index together = std::clamp<Index>(samples / 16, 1, 16); // A small batch still keeps the threads busy.
    Matrix all(model_.curves.grid.size(), samples);
    parallelBlocks(samples, together, {}, [&](Index first, Index size) {
        const Indices group(inOrderOfTime_.begin() + first, inOrderOfTime_.begin() + first + size);
        const Progress half = progress.part(static_cast<double>(size) / static_cast<double>(2 * samples));
        GroupScorer scorer(model_, fit_, group, mostGenes);
        Matrix curves = Matrix::Constant(all.rows(), size, missing);
        std::vector<Indices> points = pick(firstPoints, group);
        scorer.score(points, curves, half);
        for (Index i = 0; i < size; ++i) {
            points[i] = withSurroundings({}, bestCoarsePoints(curves.col(i) + logPriors_.col(group[i]), refined));
            std::erase_if(points[i], [&](Index point) { return !std::isnan(curves(point, i)); });
        }
        scorer.score(points, curves, half);
        all(Eigen::indexing::all, group) = curves;
    });
    return all;
}

Matrix CurveScorer::survey(Progress progress) const {
    constexpr Index surveyedGenes = 4096;
    const TimeGrid& grid = model_.curves.grid;
    std::vector<Indices> points;
    for (const double time : times_) {
        const Index nearest = std::ranges::min(coarsePoints_, {}, [&](Index point) {
            return std::abs(timeDifference(grid.points[point], time, grid.period));
        });
        points.push_back(withSurroundings(coarsePoints_, {nearest}));
    }
    return lowestWhereUnknown(score(points, 1, surveyedGenes, progress) + logPriors_);
}

Matrix CurveScorer::revisit(const Matrix& beliefs, Progress progress) const {
    constexpr Index candidates = 6;
    constexpr Index revisitedGenes = 8192;
    std::vector<Indices> best;
    for (const auto belief : beliefs.colwise()) {
        best.push_back(withSurroundings(bestCoarsePoints(belief, candidates), bestCoarsePoints(belief, 1)));
    }
    return lowestWhereUnknown(score(best, 1, revisitedGenes, progress) + logPriors_);
}

Matrix CurveScorer::logLikelihood(const Matrix& beliefs, Progress progress) const {
    constexpr Index refined = 6; // Enough for the interval, and for a second peak.
    const TimeGrid& grid = model_.curves.grid;
    std::vector<Indices> outlines;
    for (const auto belief : beliefs.colwise()) {
        outlines.push_back(withSurroundings(outlinePoints(belief), bestCoarsePoints(belief, refined)));
    }
    Matrix curves = score(outlines, refined, model_.curves.mean.rows(), progress);
    parallelFor(curves.cols(), {}, [&](Index sample) {
        auto curve = curves.col(sample);
        const Indices exact = indicesWhere(grid.size(), [&](Index point) { return !std::isnan(curve[point]); });
        const FineCurve between({pick(grid.points, exact), grid.period}, curve(exact));
        for (Index point = 0; point < grid.size(); ++point) {
            curve[point] = std::isnan(curve[point]) ? between.top + between.at(grid.points[point]) : curve[point];
        }
    });
    return curves;
}

} // namespace chronoscope::annotation
