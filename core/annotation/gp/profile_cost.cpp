#include "core/annotation/gp/profile_cost.h"

#include "core/numeric/linear_algebra.h"

namespace chronoscope::annotation {

SharedCost::SharedCost(const ReplicateSummary& course, Index exemplar, const Matrix& kernel, const Vector& ratios)
    : course_(course), weights_(kernel.rows() + 1, ratios.size()) {
    auto [eigenvalues, eigenvectors] = symmetricEigen(course.weighted(kernel, exemplar));
    basis_ = std::move(eigenvectors);
    const double observations = course.observations[exemplar];
    const double withinTimes = observations - static_cast<double>(kernel.rows());
    for (Index i = 0; i < ratios.size(); ++i) {
        const Eigen::ArrayXd spectrum = eigenvalues.array().max(0) + ratios[i];
        const double rootDeterminant =
            std::exp((spectrum.log().sum() + withinTimes * std::log(ratios[i])) / observations);
        weights_.col(i) << rootDeterminant / spectrum, rootDeterminant / ratios[i];
    }
}

Matrix SharedCost::of(const Indices& genes) const {
    Matrix squares(std::ssize(genes), weights_.rows());
    squares << product(Form::AB, pickRows(course_.scaledMeans, genes), basis_).cwiseAbs2(),
        course_.withinSquares(genes);
    return product(Form::AB, squares, weights_);
}

} // namespace chronoscope::annotation
