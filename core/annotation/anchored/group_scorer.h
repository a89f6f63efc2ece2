#pragma once

#include "core/annotation/anchored/platform.h"

namespace chronoscope::annotation {

/// Scores a few samples at points of the grid. Each one's depth and nuisance directions are a ridge regression,
/// factorised once and solved anew at each point.
///
/// The samples go through the genes together, a block at a time, so that the reference is read from memory once for
/// them all. Neighbours in time share most. No sample's score depends on the others.
class GroupScorer {
public:
    /// About `mostGenes` of a sample's values, spread over the table, stand for them all.
    GroupScorer(const ReferenceModel& model, const BatchFit& fit, std::span<const Index> samples, Index mostGenes);

    /// Writes each sample's log likelihood at its own `points` into its column of `curves`.
    void score(const std::vector<Indices>& points, Matrix& curves, Progress progress);

private:
    struct Member {
        Member(const ReferenceModel& model, const Platform& platform, BatchFit::Adjusted adjusted, Index mostGenes);

        BatchFit::Adjusted sample;
        Indices blocks; ///< Their first genes.
        FloatVector rootFloor, rootTypical, weight;
        FloatMatrix products; ///< Weighted directions against themselves and the values. The first pass makes them.
        Matrix whitening;
    };

    /// Calls `visit(member, first, size)` with `directions_` and `expected_` filled for that member and block.
    template <class Visit>
    void sweep(const std::vector<Indices>& points, Progress progress, Visit visit);

    /// For each member, directions x points.
    [[nodiscard]] std::vector<FloatMatrix> fitDirections(const std::vector<Indices>& points, Progress progress);

    const ReferenceModel& model_;
    const Platform& platform_;
    std::vector<Member> members_;
    Index directionCount_;
    FloatMatrix directions_; ///< A block's depth and scaled nuisance directions, and a spare column.
    FloatMatrix expected_;   ///< The platform's response in that block, at one member's points.
};

} // namespace chronoscope::annotation
