#pragma once

#include "core/data/matrix.h"

#include <array>

/// The scorer's sums over one block of genes. They are too small for a general matrix product, which would spend as
/// long on rearranging its factors as on multiplying them.
namespace chronoscope::annotation {

/// So few that all that is made for a block stays in the cache.
inline constexpr Index blockGenes = 512;

/// A value for each gene of a block, and zeros after the last.
struct alignas(64) BlockColumn {
    /// The spare line keeps neighbouring columns out of each other's places in the cache.
    Eigen::Vector<float, blockGenes + 16> values;

    template <class Expression>
    void set(const Expression& head) {
        values.head(head.size()) = head;
        values.tail(values.size() - head.size()).setZero();
    }
};

using BlockColumns = std::vector<const BlockColumn*>;

/// A whole column of genes, times a number.
struct Term {
    const float* values;
    float factor;
};

/// Fills `sum` with the terms' sum over the block that starts at `first`, of columns that have `genes` in all.
void sumTerms(std::span<const Term> terms, Index first, Index genes, BlockColumn& sum);

inline constexpr Index regressionColumns = 6;
using WeightedProducts = Eigen::Matrix<double, regressionColumns, regressionColumns>;

/// Adds Σ weights · columns[i] · columns[j] to sums(i, j) for j ≥ i, in double precision.
void addWeightedProducts(Index genes, const std::array<BlockColumn, regressionColumns>& columns,
                         const BlockColumn& weights, WeightedProducts& sums);

/// Fills a column of `scaled` from each of `columns`, with each row multiplied by its own of the `factors`.
void scaleRows(const Eigen::Ref<const FloatMatrix>& columns, const BlockColumn& factors, std::span<BlockColumn> scaled);

/// Adds left[i] · right[j] to sums(i, j). Those with j > i + `reach` may be left out.
void addOverlaps(Index genes, std::span<const BlockColumn> left, const BlockColumns& right, Index reach,
                 FloatMatrix& sums);

/// fitted[j] = starts[j] + Σᵢ amounts(i, j) directions[i]
void addDirections(Index genes, const BlockColumns& starts, std::span<const BlockColumn> directions,
                   const FloatMatrix& amounts, std::span<BlockColumn> fitted);

} // namespace chronoscope::annotation
