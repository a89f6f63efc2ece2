#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

/// Large products and decompositions, on one thread each. Callers spread the work with core/numeric/parallel.h.
namespace chronoscope {

/// Which factors of a product a·b are transposed first.
enum class Form { AB, AtB, ABt };

[[nodiscard]] Matrix product(Form form, const Eigen::Ref<const Matrix>& a, const Eigen::Ref<const Matrix>& b);
[[nodiscard]] FloatMatrix product(Form form, const Eigen::Ref<const FloatMatrix>& a,
                                  const Eigen::Ref<const FloatMatrix>& b);

struct SymmetricEigen {
    Vector values; ///< Ascending.
    Matrix vectors;
};

[[nodiscard]] SymmetricEigen symmetricEigen(const Matrix& symmetric);

/// L⁻¹ for the Cholesky factor L of a positive definite matrix, so that the matrix's inverse is L⁻ᵀL⁻¹.
[[nodiscard]] Matrix inverseCholeskyFactor(const Matrix& positiveDefinite);

/// Solves normal equations. A direction that the data do not determine gets zero rather than an error.
[[nodiscard]] Matrix solveNormalEquations(const Matrix& gram, const Matrix& rightSides);

/// The leading left singular vectors of `a`, each times its singular value, largest first. Each is signed so that its
/// largest element is positive. Exact up to 256 rows or columns; beyond, iterated at a cost linear in both.
[[nodiscard]] Matrix leadingComponents(const Matrix& a, Index count, Progress progress = {});

} // namespace chronoscope
