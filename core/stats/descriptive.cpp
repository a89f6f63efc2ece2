#include "core/stats/descriptive.h"

#include "core/data/range.h"
#include "core/numeric/parallel.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace chronoscope {
namespace {

constexpr Range everything{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

/// Moves the values that satisfy `goesLeft` to the front and returns their end. It never branches on a value: median
/// polish spends its time here, and std::nth_element mispredicts every other comparison.
template <class Predicate>
double* partitionWithoutBranches(double* first, const double* last, Predicate goesLeft) {
    double* boundary = first;
    for (double* next = first; next != last; ++next) {
        const double value = *next;
        *next = *boundary;
        *boundary = value;
        boundary += static_cast<int>(goesLeft(value));
    }
    return boundary;
}

/// As std::nth_element.
void selectNth(double* first, double* nth, double* last) {
    constexpr int patience = 64; // Bad pivots beyond this many mean an order that needs the library's guarantees.
    for (int pass = 0; pass < patience && last - first > 3; ++pass) {
        const double middle = first[(last - first) / 2];
        const double pivot = std::clamp(middle, std::min(*first, last[-1]), std::max(*first, last[-1]));
        double* boundary = partitionWithoutBranches(first, last, [pivot](double value) { return value < pivot; });
        if (boundary == first) {
            boundary = partitionWithoutBranches(first, last, [pivot](double value) { return value <= pivot; });
            if (nth < boundary) {
                return;
            }
        }
        (nth < boundary ? last : first) = boundary;
    }
    std::nth_element(first, nth, last);
}

/// Two values that most likely hold the quantile between them and little else, from some of the values (Floyd and
/// Rivest 1975). For a short list they hold everything.
Range likelyBracket(const VectorView& values, double probability) {
    constexpr Index shortest = 200;
    if (values.size() < shortest) {
        return everything;
    }
    const auto stride = static_cast<Index>(1.5 * std::cbrt(values.size())) | 1;
    const Vector some = values(Eigen::seq(0, values.size() - 1, stride));
    const double margin = 1.2 / std::sqrt(some.size()); // At least 2.4 standard errors.
    return {probability > margin ? quantile(some, probability - margin) : everything.min,
            probability < 1 - margin ? quantile(some, probability + margin) : everything.max};
}

/// Nothing if the quantile lies outside the bracket.
std::optional<double> quantileWithin(const VectorView& values, double probability, Range bracket) {
    thread_local std::vector<double> scratch;
    scratch.resize(std::max<std::size_t>(scratch.size(), values.size()));
    double* const first = scratch.data();
    Index kept = 0;
    Index under = 0;
    Index over = 0;
    for (const double value : values) {
        first[kept] = value;
        kept += static_cast<Index>(value >= bracket.min) & static_cast<Index>(value <= bracket.max);
        under += static_cast<Index>(value < bracket.min);
        over += static_cast<Index>(value > bracket.max);
    }
    const double position = probability * static_cast<double>(under + kept + over - 1);
    const double fraction = position - std::floor(position);
    const Index rank = static_cast<Index>(position) - under;
    if (kept == 0 || rank < 0 || rank + (fraction > 0 ? 1 : 0) >= kept) {
        return std::nullopt;
    }
    double* const below = first + rank;
    selectNth(first, below, first + kept);
    return fraction == 0 ? *below : *below + fraction * (*std::min_element(below + 1, first + kept) - *below);
}

std::pair<Vector, Vector> completePairs(const VectorView& a, const VectorView& b) {
    const Indices both = indicesWhere(a.size(), [&](Index i) { return !std::isnan(a[i]) && !std::isnan(b[i]); });
    return {a(both), b(both)};
}

} // namespace

double quantile(const VectorView& values, double probability) {
    return quantileWithin(values, probability, likelyBracket(values, probability))
        .or_else([&] { return quantileWithin(values, probability, everything); })
        .value_or(missing);
}

double median(const VectorView& values) {
    return quantile(values, 0.5);
}

double mean(const VectorView& values) {
    const auto absent = values.array().isNaN();
    return absent.select(0, values).sum() / static_cast<double>(values.size() - absent.count());
}

double pearson(const VectorView& a, const VectorView& b) {
    auto [x, y] = completePairs(a, b);
    x.array() -= mean(x);
    y.array() -= mean(y);
    return x.dot(y) / (x.norm() * y.norm());
}

double spearman(const VectorView& a, const VectorView& b) {
    const auto [x, y] = completePairs(a, b);
    return pearson(ranks(x), ranks(y));
}

Vector ranks(const VectorView& values) {
    const Indices order = ascendingOrder(values);
    Vector rank = Vector::Constant(values.size(), missing);
    for (Index first = 0, last = 0; first < values.size() && !std::isnan(values[order[first]]); first = last) {
        while (last < values.size() && values[order[last]] == values[order[first]]) {
            ++last;
        }
        for (Index i = first; i < last; ++i) {
            rank[order[i]] = static_cast<double>(first + last + 1) / 2;
        }
    }
    return rank;
}

Indices ascendingOrder(const VectorView& values) {
    Indices order = allIndices(values.size());
    std::ranges::stable_sort(order, [&](Index a, Index b) {
        return values[a] < values[b] || (std::isnan(values[b]) && !std::isnan(values[a]));
    });
    return order;
}

std::vector<double> distinctValues(std::span<const double> values) {
    std::vector<double> distinct(values.begin(), values.end());
    std::erase_if(distinct, [](double value) { return std::isnan(value); });
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    return distinct;
}

RowMoments rowMoments(const Matrix& values) {
    const Vector zero = Vector::Zero(values.rows());
    RowMoments moments{zero, zero, zero};
    parallelBlocks(values.rows(), 128, {}, [&](Index first, Index size) {
        const auto block = values.middleRows(first, size).array();
        auto count = moments.count.segment(first, size).array();
        auto mean = moments.mean.segment(first, size).array();
        auto variance = moments.variance.segment(first, size).array();
        for (const auto column : block.colwise()) {
            count += (!column.isNaN()).cast<double>();
            mean += column.isNaN().select(0, column);
        }
        mean /= count;
        for (const auto column : block.colwise()) {
            variance += column.isNaN().select(0, (column - mean).square());
        }
        variance /= count;
    });
    return moments;
}

} // namespace chronoscope
