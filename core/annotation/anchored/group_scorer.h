#pragma once

#include "core/annotation/anchored/gene_block.h"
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
        Matrix whitening; ///< The first pass makes it.
    };

    /// Calls `visit(member, first, size, responses)` with the platform's response in that block at the member's points.
    template <class Visit>
    void sweep(const std::vector<Indices>& points, Progress progress, Visit visit);

    /// Fills `directions` with a block's depth and scaled nuisance directions, each times `weight`.
    void fillDirections(const Member& one, Index first, const Eigen::Ref<const FloatVector>& weight,
                        std::span<BlockColumn> directions) const;

    /// For each member, directions x points.
    [[nodiscard]] std::vector<FloatMatrix> fitDirections(const std::vector<Indices>& points, Progress progress);

    const ReferenceModel& model_;
    const Platform& platform_;
    std::vector<Member> members_;
    std::vector<BlockColumn> directions_;
    FloatVector ones_ = FloatVector::Ones(blockGenes);
};

} // namespace chronoscope::annotation
