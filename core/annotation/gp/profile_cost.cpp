#include "core/annotation/gp/profile_cost.h"

#include "core/numeric/linear_algebra.h"

namespace chronoscope::annotation {

SharedCost::SharedCost(const ReplicateSummary& course, Index exemplar, const Matrix& kernel, const Vector& ratios)
    : course_(course) {
    constexpr double negligible = 1e-8; // Of the smallest noise.
    const auto [eigenvalues, eigenvectors] = symmetricEigen(course.weighted(kernel, exemplar));
    const Index rank = (eigenvalues.array() > negligible * ratios.minCoeff()).count();
    basis_ = eigenvectors.rightCols(rank);
    weights_.resize(rank + 1, ratios.size());
    const double observations = course.observations[exemplar];
    const double pureNoise = observations - static_cast<double>(rank);
    for (Index i = 0; i < ratios.size(); ++i) {
        const Eigen::ArrayXd spectrum = eigenvalues.tail(rank).array() + ratios[i];
        const double rootDeterminant =
            std::exp((spectrum.log().sum() + pureNoise * std::log(ratios[i])) / observations);
        weights_.col(i) << rootDeterminant / spectrum, rootDeterminant / ratios[i];
    }
}

Matrix SharedCost::of(const Indices& genes) const {
    const Index count = std::ssize(genes);
    const bool consecutive =
        std::ranges::adjacent_find(genes, [](Index gene, Index next) { return next != gene + 1; }) == genes.end();
    const Matrix projections = consecutive
                                   ? product(Form::AB, course_.scaledMeans.middleRows(genes.front(), count), basis_)
                                   : product(Form::AB, pickRows(course_.scaledMeans, genes), basis_);
    Matrix squares(count, weights_.rows());
    auto left = squares.col(basis_.cols());
    left = course_.totalSquares(genes);
    for (Index i = 0; i < basis_.cols(); ++i) {
        squares.col(i) = projections.col(i).cwiseAbs2();
        left -= squares.col(i);
    }
    return product(Form::AB, squares, weights_);
}

SeparateCost::SeparateCost(const ReplicateSummary& course, Matrix kernel, const Vector& ratios)
    : course_(course), kernel_(std::move(kernel)), ratios_(ratios) {
    constexpr Index largestRank = 96;   // The pairs' memory grows with its square.
    constexpr double negligible = 1e-5; // Of the smallest noise.
    const auto [values, vectors] = symmetricEigen(kernel_);
    const double replicates = static_cast<double>(course.timeOfSample.size()) / static_cast<double>(values.size());
    const Index rank = (values.array() * replicates > negligible * ratios.minCoeff()).count();
    if (rank > std::min(largestRank, 3 * values.size() / 4)) {
        return;
    }
    factor_ = vectors.rightCols(rank) * values.tail(rank).cwiseSqrt().asDiagonal();
    pairs_.resize(factor_.rows(), rank * (rank + 1) / 2);
    for (Index i = 0; i < rank; ++i) {
        pairs_.middleCols(i * (i + 1) / 2, i + 1) = factor_.col(i).asDiagonal() * factor_.leftCols(i + 1);
    }
}

SeparateCost::Systems SeparateCost::systemsOf(const Indices& genes) const {
    const Matrix roots = pickRows(course_.rootCounts, genes);
    Matrix means = pickRows(course_.scaledMeans, genes);
    if (factor_.size() > 0) {
        return {product(Form::AB, Matrix(roots.cwiseAbs2()), pairs_),
                product(Form::AB, Matrix(roots.cwiseProduct(means)), factor_)};
    }
    const Index n = kernel_.rows();
    Matrix triangles(roots.rows(), n * (n + 1) / 2);
    for (Index i = 0, at = 0; i < n; ++i) {
        for (Index j = 0; j <= i; ++j) {
            triangles.col(at++) = kernel_(j, i) * roots.col(i).cwiseProduct(roots.col(j));
        }
    }
    return {std::move(triangles), std::move(means)};
}

Matrix SeparateCost::of(const Indices& genes) const {
    const bool reduced = factor_.size() > 0;
    const Index atATime = reduced ? 64 : 8; // So that their matrices stay in the cache.
    const Eigen::ArrayXd logRatios = ratios_.array().log();
    Matrix cost(std::ssize(genes), ratios_.size());
    for (Index first = 0; first < cost.rows(); first += atATime) {
        const Indices some(genes.begin() + first, genes.begin() + std::min(first + atATime, cost.rows()));
        const Systems systems = systemsOf(some);
        const auto [quadratic, logDeterminant] = solveForRatios(systems, ratios_);
        const Eigen::ArrayXd count = course_.observations(some);
        const Eigen::ArrayXd squares = (reduced ? course_.totalSquares : course_.withinSquares)(some);
        const auto size = static_cast<double>(systems.vectors.cols());
        for (Index r = 0; r < ratios_.size(); ++r) {
            cost.col(r).segment(first, count.size()) =
                (squares / ratios_[r] + (reduced ? -1 / ratios_[r] : 1) * quadratic.col(r).array()) *
                ((logDeterminant.col(r).array() + (count - size) * logRatios[r]) / count).exp();
        }
    }
    return cost;
}

} // namespace chronoscope::annotation
