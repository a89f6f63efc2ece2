#include "core/stats/descriptive.h"

#include "core/numeric/parallel.h"

#include <algorithm>
#include <cmath>

namespace chronoscope {
namespace {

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

std::pair<Vector, Vector> completePairs(const VectorView& a, const VectorView& b) {
    const Indices both = indicesWhere(a.size(), [&](Index i) { return !std::isnan(a[i]) && !std::isnan(b[i]); });
    return {a(both), b(both)};
}

} // namespace

double quantile(const VectorView& values, double probability) {
    thread_local std::vector<double> scratch;
    scratch.resize(std::max<std::size_t>(scratch.size(), values.size()));
    double* const first = scratch.data();
    double* last = first;
    for (const double value : values) {
        *last = value;
        last += static_cast<int>(!std::isnan(value));
    }
    if (last == first) {
        return missing;
    }
    const double position = probability * static_cast<double>(last - first - 1);
    double* const below = first + static_cast<Index>(position);
    selectNth(first, below, last);
    const double fraction = position - std::floor(position);
    return fraction == 0 ? *below : *below + fraction * (*std::min_element(below + 1, last) - *below);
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
