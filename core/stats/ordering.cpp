#include "core/stats/ordering.h"

#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope {
namespace {

void joinLeaves(Indices& left, Indices right, const Matrix& distances) {
    const auto nearestEnd = [&](Index leaf) {
        return std::min(distances(leaf, right.front()), distances(leaf, right.back()));
    };
    if (nearestEnd(left.front()) < nearestEnd(left.back())) {
        std::ranges::reverse(left);
    }
    if (distances(left.back(), right.back()) < distances(left.back(), right.front())) {
        std::ranges::reverse(right);
    }
    left.append_range(right);
}

} // namespace

// Follows a chain of nearest neighbours until two are each other's (Murtagh 1983).
Indices clusteredOrder(const Matrix& distances) {
    constexpr double gone = std::numeric_limits<double>::infinity();
    const Index count = distances.rows();
    Matrix between = distances.array().isFinite().select(distances, 1e100);
    between.diagonal().setConstant(gone);
    std::vector<Indices> leaves;
    leaves.reserve(count);
    for (Index i = 0; i < count; ++i) {
        leaves.push_back({i});
    }
    Indices chain;
    for (Index left = count; left > 1;) {
        if (chain.empty()) {
            chain.push_back(0); // The lower of two always survives.
        }
        Index nearest = 0;
        const double least = between.col(chain.back()).minCoeff(&nearest);
        if (chain.size() < 2 || least < between(chain[chain.size() - 2], chain.back())) {
            chain.push_back(nearest);
            continue;
        }
        const auto [kept, merged] = std::minmax({chain.back(), chain[chain.size() - 2]});
        chain.resize(chain.size() - 2);
        const double share =
            static_cast<double>(leaves[kept].size()) / static_cast<double>(leaves[kept].size() + leaves[merged].size());
        between.col(kept) = share * between.col(kept) + (1 - share) * between.col(merged);
        between.row(kept) = between.col(kept).transpose().eval();
        between.row(merged).setConstant(gone);
        joinLeaves(leaves[kept], std::move(leaves[merged]), distances);
        --left;
    }
    return count > 0 ? leaves.front() : Indices();
}

Matrix columnDistances(const Matrix& values) {
    Matrix centred = values.colwise() - rowMoments(values).mean;
    centred = centred.array().isNaN().select(0, centred);
    const Matrix gram = product(Form::AtB, centred, centred);
    return (((-2 * gram).colwise() + gram.diagonal()).rowwise() + gram.diagonal().transpose()).cwiseMax(0).cwiseSqrt();
}

} // namespace chronoscope
