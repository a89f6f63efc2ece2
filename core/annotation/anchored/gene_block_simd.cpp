#include "core/annotation/anchored/gene_block.h"

#include <algorithm>
#include <array>

#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::annotation::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Twelve sums and their four operands fill the sixteen registers of AVX2.
constexpr Index tileRows = 4;
constexpr Index tileColumns = 3;
using BlockLanes = hn::CappedTag<float, 16>;

template <class V>
HWY_INLINE void addToRow(V a, V b0, V b1, V b2, V& sum0, V& sum1, V& sum2) {
    sum0 = hn::MulAdd(a, b0, sum0);
    sum1 = hn::MulAdd(a, b1, sum1);
    sum2 = hn::MulAdd(a, b2, sum2);
}

/// Sums left(i, step) · right(j, step) over the steps, and calls `finish` with each j and its column of the tile. Not
/// all processors' vectors can be put in arrays, hence the names.
template <class Left, class Right, class Finish>
HWY_INLINE void sumTile(Index steps, Left left, Right right, Finish finish) {
    const auto zero = hn::Zero(BlockLanes());
    // NOLINTNEXTLINE(readability-isolate-declaration)
    auto s00 = zero, s01 = zero, s02 = zero, s10 = zero, s11 = zero, s12 = zero, s20 = zero, s21 = zero, s22 = zero,
         s30 = zero, s31 = zero, s32 = zero;
    for (Index step = 0; step < steps; ++step) {
        const auto b0 = right(0, step);
        const auto b1 = right(1, step);
        const auto b2 = right(2, step);
        addToRow(left(0, step), b0, b1, b2, s00, s01, s02);
        addToRow(left(1, step), b0, b1, b2, s10, s11, s12);
        addToRow(left(2, step), b0, b1, b2, s20, s21, s22);
        addToRow(left(3, step), b0, b1, b2, s30, s31, s32);
    }
    finish(0, s00, s10, s20, s30);
    finish(1, s01, s11, s21, s31);
    finish(2, s02, s12, s22, s32);
}

void scaleColumn(std::span<const float> values, const BlockColumn& factors, BlockColumn& scaled) {
    const BlockLanes d;
    const float* const by = factors.values.data();
    float* const to = scaled.values.data();
    std::size_t i = 0;
    for (; i + hn::Lanes(d) <= values.size(); i += hn::Lanes(d)) {
        hn::Store(hn::Mul(hn::LoadU(d, &values[i]), hn::Load(d, by + i)), d, to + i);
    }
    for (; i < values.size(); ++i) {
        to[i] = values[i] * by[i];
    }
    std::fill(to + i, to + blockGenes, 0.0F);
}

void termsInLanes(std::span<const Term> terms, Index first, Index genes, BlockColumn& sum) {
    const BlockLanes d;
    const auto width = static_cast<Index>(hn::Lanes(d));
    const Index size = std::min(blockGenes, genes - first);
    // Callers come back for the next block after many other columns, which the processor cannot foresee.
    const Index ahead = first + 2 * blockGenes <= genes ? blockGenes : 0;
    float* const to = sum.values.data();
    Index i = 0;
    for (; i + 2 * width <= size; i += 2 * width) {
        auto low = hn::Zero(d);
        auto high = low;
        for (const auto [values, factor] : terms) {
            hwy::Prefetch(values + first + i + ahead);
            low = hn::MulAdd(hn::Set(d, factor), hn::LoadU(d, values + first + i), low);
            high = hn::MulAdd(hn::Set(d, factor), hn::LoadU(d, values + first + i + width), high);
        }
        hn::Store(low, d, to + i);
        hn::Store(high, d, to + i + width);
    }
    std::fill(to + i, to + blockGenes, 0.0F);
    for (; i < size; ++i) {
        for (const auto [values, factor] : terms) {
            to[i] += factor * values[first + i];
        }
    }
}

/// The row of products from the diagonal on. Each of `sums` is a register that starts at zero.
template <class... Sums>
HWY_INLINE void productsFromRow(Index genes, const std::array<BlockColumn, regressionColumns>& columns,
                                const BlockColumn& weights, WeightedProducts& products, Sums... sums) {
    constexpr Index row = regressionColumns - sizeof...(sums);
    const hn::CappedTag<double, 8> d;
    for (Index gene = 0; gene < genes; gene += static_cast<Index>(hn::Lanes(d))) {
        const auto load = [&](const BlockColumn& column) HWY_ATTR {
            return hn::PromoteTo(d, hn::LoadU(hn::Rebind<float, decltype(d)>(), column.values.data() + gene));
        };
        const auto weighted = hn::Mul(load(weights), load(columns[row]));
        Index column = row;
        ((sums = hn::MulAdd(weighted, load(columns[column++]), sums)), ...);
    }
    Index column = row;
    ((products(row, column++) += hn::GetLane(hn::SumOfLanes(d, sums))), ...);
    if constexpr (row > 0) {
        productsFromRow(genes, columns, weights, products, hn::Zero(d), ((void)sums, hn::Zero(d))...);
    }
}

void productsInLanes(Index genes, const std::array<BlockColumn, regressionColumns>& columns, const BlockColumn& weights,
                     WeightedProducts& sums) {
    productsFromRow(genes, columns, weights, sums, hn::Zero(hn::CappedTag<double, 8>()));
}

// A tile that overhangs its matrix repeats the last row or column, and drops those sums.

void overlapsInTiles(Index genes, std::span<const BlockColumn> left, const BlockColumns& right, Index reach,
                     FloatMatrix& sums) {
    const BlockLanes d;
    const auto width = static_cast<Index>(hn::Lanes(d));
    const Index rows = std::ssize(left);
    for (Index row = 0; row < rows; row += tileRows) {
        std::array<const float*, tileRows> a{};
        for (Index i = 0; i < tileRows; ++i) {
            a[i] = left[std::min(row + i, rows - 1)].values.data();
        }
        const Index columns = std::min(std::ssize(right), row + tileRows + reach);
        for (Index column = 0; column < columns; column += tileColumns) {
            std::array<const float*, tileColumns> b{};
            for (Index j = 0; j < tileColumns; ++j) {
                b[j] = right[std::min(column + j, columns - 1)]->values.data();
            }
            sumTile((genes + width - 1) / width,
                    [&](Index i, Index step) HWY_ATTR { return hn::Load(d, a[i] + step * width); },
                    [&](Index j, Index step) HWY_ATTR { return hn::Load(d, b[j] + step * width); },
                    [&](Index j, auto... lanes) HWY_ATTR {
                        const std::array totals{hn::GetLane(hn::SumOfLanes(d, lanes))...};
                        for (Index i = 0; i < tileRows && row + i < rows && column + j < columns; ++i) {
                            sums(row + i, column + j) += totals[i];
                        }
                    });
        }
    }
}

void directionsInTiles(Index genes, const BlockColumns& starts, std::span<const BlockColumn> directions,
                       const FloatMatrix& amounts, std::span<BlockColumn> fitted) {
    const BlockLanes d;
    const auto width = static_cast<Index>(hn::Lanes(d));
    const Index last = std::ssize(starts) - 1;
    for (Index gene = 0; gene < genes; gene += tileRows * width) {
        for (Index column = 0; column <= last; column += tileColumns) {
            std::array<const float*, tileColumns> b{};
            for (Index j = 0; j < tileColumns; ++j) {
                b[j] = amounts.col(std::min(column + j, last)).data();
            }
            sumTile(
                std::ssize(directions),
                [&](Index i, Index k) HWY_ATTR { return hn::Load(d, directions[k].values.data() + gene + i * width); },
                [&](Index j, Index k) HWY_ATTR { return hn::Set(d, b[j][k]); },
                [&](Index j, auto... lanes) HWY_ATTR {
                    const float* const from = starts[std::min(column + j, last)]->values.data();
                    float* const to = fitted[std::min(column + j, last)].values.data();
                    Index at = gene;
                    ((hn::Store(hn::Add(hn::Load(d, from + at), lanes), d, to + at), at += width), ...);
                });
        }
    }
}

} // namespace chronoscope::annotation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::annotation {

HWY_EXPORT(termsInLanes);
HWY_EXPORT(productsInLanes);
HWY_EXPORT(scaleColumn);
HWY_EXPORT(overlapsInTiles);
HWY_EXPORT(directionsInTiles);

void sumTerms(std::span<const Term> terms, Index first, Index genes, BlockColumn& sum) {
    HWY_DYNAMIC_DISPATCH(termsInLanes)(terms, first, genes, sum);
}

void addWeightedProducts(Index genes, const std::array<BlockColumn, regressionColumns>& columns,
                         const BlockColumn& weights, WeightedProducts& sums) {
    HWY_DYNAMIC_DISPATCH(productsInLanes)(genes, columns, weights, sums);
}

void scaleRows(const Eigen::Ref<const FloatMatrix>& columns, const BlockColumn& factors,
               std::span<BlockColumn> scaled) {
    for (Index i = 0; i < columns.cols(); ++i) {
        HWY_DYNAMIC_DISPATCH(scaleColumn)(std::span(columns.col(i).data(), columns.rows()), factors, scaled[i]);
    }
}

void addOverlaps(Index genes, std::span<const BlockColumn> left, const BlockColumns& right, Index reach,
                 FloatMatrix& sums) {
    HWY_DYNAMIC_DISPATCH(overlapsInTiles)(genes, left, right, reach, sums);
}

void addDirections(Index genes, const BlockColumns& starts, std::span<const BlockColumn> directions,
                   const FloatMatrix& amounts, std::span<BlockColumn> fitted) {
    HWY_DYNAMIC_DISPATCH(directionsInTiles)(genes, starts, directions, amounts, fitted);
}

} // namespace chronoscope::annotation
#endif
