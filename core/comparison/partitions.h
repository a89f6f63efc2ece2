#pragma once

#include "core/comparison/sampler.h"

/// Summaries of many partitions of the same genes, none of which needs a genes-by-genes matrix.
namespace chronoscope::comparison {

[[nodiscard]] Index labelCount(const Labels& labels);
[[nodiscard]] std::vector<Indices> membersOf(const Labels& labels);

/// The mean of each cluster's columns.
[[nodiscard]] Matrix centresOf(const Matrix& points, const Labels& labels);

/// Renumbers the clusters from the largest down, skipping empty ones.
[[nodiscard]] Labels largestFirst(Labels labels);

/// The adjusted Rand index: 1 for equal partitions, about 0 for unrelated ones.
[[nodiscard]] double adjustedRand(const Labels& a, const Labels& b);

/// The squared distance of a partition's co-membership matrix from the states' mean one, up to a constant.
[[nodiscard]] double dahlLoss(const Labels& labels, const std::vector<ChainState>& states);

/// The position of the state with the least such loss (Dahl 2006). O(states² · genes).
[[nodiscard]] Index dahlState(const std::vector<ChainState>& states, Progress progress = {});

struct Membership {
    Index cluster = 0;
    double probability = 0;
};

/// For each gene, its own cluster and then the others of 5% or more, likeliest first. In each state a gene counts
/// towards the clusters of `labels` in the shares in which the cluster that then holds it is made of them.
[[nodiscard]] std::vector<std::vector<Membership>>
membershipsIn(const Labels& labels, const std::vector<ChainState>& states, Progress progress = {});

} // namespace chronoscope::comparison
