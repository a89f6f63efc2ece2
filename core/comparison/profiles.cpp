#include "core/comparison/profiles.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::comparison {
namespace {

/// Axes along which no gene varies are dropped: ratios to the first time have one.
Matrix principalAxes(const Matrix& block, double leastSquares) {
    if (block.rows() == 0) {
        return {};
    }
    const SymmetricEigen eigen = symmetricEigen(product(Form::ABt, block, block));
    return eigen.vectors.rightCols((eigen.values.array() > leastSquares).count());
}

} // namespace

Profiles::Profiles(const Matrix& logs, Design samples, Progress progress) : design(std::move(samples)), basis(design) {
    const Matrix values = pickColumns(logs, columnsOf(design));
    const RowMoments moments = rowMoments(values);
    rows = indicesWhere(values.rows(), [&](Index row) {
        return 2 * moments.count[row] >= static_cast<double>(values.cols()) && std::isfinite(moments.variance[row]) &&
               moments.variance[row] > 1e-20 * moments.mean[row] * moments.mean[row];
    });
    if (genes() < fewestGenes) {
        throw Refusal(Refusal::Cause::TooFewGenes);
    }
    fits.resize(rows.size());
    parallelBlocks(genes(), 256, progress, [&](Index first, Index size) {
        for (Index gene = first; gene < first + size; ++gene) {
            fits[gene] = basis.fit(values.row(rows[gene]).transpose());
            fits[gene].covariance = Matrix();
        }
    });

    const Matrix all = coordinates(allIndices(genes()));
    Matrix shape = all.middleRows(basis.levels, basis.shapes);
    shape.colwise() -= shape.rowwise().mean().eval();
    const Matrix difference = all.bottomRows(basis.differences);
    const double leastSquares = 1e-9 * all.bottomRows(basis.size() - basis.levels).squaredNorm();
    const Matrix shapeRotation = principalAxes(shape, leastSquares);
    toDifference = principalAxes(difference, leastSquares);
    shapeAxes = shapeRotation.cols();
    points.resize(shapeAxes + toDifference.cols(), genes());
    if (points.rows() == 0) {
        throw Refusal(Refusal::Cause::TooFewGenes);
    }
    points.topRows(shapeAxes) = shapeRotation.transpose() * shape;
    points.bottomRows(toDifference.cols()) = toDifference.transpose() * difference;
    const double scale = std::sqrt(points.array().square().mean());
    points /= scale;
    toDifference *= scale;
}

Matrix Profiles::coordinates(const Indices& chosen) const {
    Matrix all(basis.size(), std::ssize(chosen));
    for (Index i = 0; i < all.cols(); ++i) {
        all.col(i) = fits[chosen[i]].coordinates;
    }
    return all;
}

Matrix Profiles::centredCurves(const Indices& chosen, Index condition) const {
    const Index varying = basis.size() - basis.levels;
    return product(Form::AB, Matrix(basis.curve(condition).rightCols(varying)),
                   Matrix(coordinates(chosen).bottomRows(varying)));
}

} // namespace chronoscope::comparison
