#pragma once

#include <Eigen/Core>

#include <limits>
#include <span>
#include <vector>

namespace chronoscope {

using Index = Eigen::Index;
using Indices = std::vector<Index>;

/// Expression matrices hold a gene in each row, so one sample's values are contiguous.
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// Single precision doubles the width of the hot loops, and is far finer than any measurement.
using FloatMatrix = Eigen::MatrixXf;
using FloatVector = Eigen::VectorXf;

inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

[[nodiscard]] inline std::vector<double> toStdVector(const Vector& values) {
    return {values.begin(), values.end()};
}

[[nodiscard]] inline Eigen::Map<const Vector> asVector(std::span<const double> values) {
    return {values.data(), std::ssize(values)};
}

/// The positions below `count` that satisfy `keep`, in order.
template <class Predicate>
[[nodiscard]] Indices indicesWhere(Index count, const Predicate& keep) {
    Indices found;
    for (Index i = 0; i < count; ++i) {
        if (keep(i)) {
            found.push_back(i);
        }
    }
    return found;
}

template <class T>
[[nodiscard]] std::vector<T> pick(const std::vector<T>& values, const Indices& indices) {
    std::vector<T> picked;
    picked.reserve(indices.size());
    for (const Index i : indices) {
        picked.push_back(values[i]);
    }
    return picked;
}

template <class M>
[[nodiscard]] M::PlainObject pickRows(const M& values, const Indices& rows) {
    return values(rows, Eigen::indexing::all);
}

template <class M>
[[nodiscard]] M::PlainObject pickColumns(const M& values, const Indices& columns) {
    return values(Eigen::indexing::all, columns);
}

[[nodiscard]] inline Indices allIndices(Index count) {
    return indicesWhere(count, [](Index) { return true; });
}

} // namespace chronoscope
