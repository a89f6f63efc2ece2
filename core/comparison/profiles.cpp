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

/// The noise variance of each sample's condition, relative to the others. A residual times its value is unbiased for it
/// even with one replicate, where the residuals alone are alike in all conditions. `varying` is shapes and differences.
Vector relativeNoise(const Profiles& profiles, const Matrix& values, const Matrix& varying) {
    const Matrix& directions = profiles.basis.directions();
    Vector products = Vector::Zero(directions.rows());
    Vector weights = products;
    Vector centred;
    for (Index gene = 0; gene < profiles.genes(); ++gene) {
        const Vector& residuals = profiles.fits[gene].residuals;
        centred.noalias() = directions.rightCols(varying.rows()) * varying.col(gene);
        centred += residuals;
        const double weight = 1 / std::max(centred.squaredNorm(), 1e-200);
        products += weight * residuals.cwiseProduct(centred);
        weights += weight * values.row(profiles.rows[gene]).transpose().array().isFinite().cast<double>().matrix();
    }
    const Vector freedom = 1 - directions.rowwise().squaredNorm().array();
    Vector noise(directions.rows());
    for (Index condition = 0; condition < conditionCount(profiles.design); ++condition) {
        const Indices own =
            indicesWhere(noise.size(), [&](Index i) { return profiles.design[i].condition == condition; });
        noise(own).setConstant(freedom(own).sum() > 0.1 ? products(own).sum() / freedom(own).dot(weights(own))
                                                        : missing);
    }
    return noise.allFinite() && noise.maxCoeff() > 0 ? Vector((noise / noise.maxCoeff()).cwiseMax(0.01))
                                                     : Vector::Ones(noise.size());
}

/// If one condition is the noisier, a gene's noise enters its shape and its difference alike. Its shape would then
/// lead it to clusters that differ its own way by chance, and a quarter of the guided calls could be false. This is
/// the part of the shape that the difference's noise predicts.
Matrix leakIntoShape(const Basis& basis, const Vector& noise) {
    const auto ofDifferences = basis.directions().rightCols(basis.differences);
    const Matrix weighted = noise.asDiagonal() * ofDifferences;
    return solveNormalEquations(product(Form::AtB, ofDifferences, weighted),
                                product(Form::AtB, weighted, basis.directions().middleCols(basis.levels, basis.shapes)))
        .transpose();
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
    Matrix varying = all.bottomRows(basis.shapes + basis.differences);
    varying.colwise() -= varying.rowwise().mean().eval();
    Matrix shape = varying.topRows(basis.shapes);
    if (basis.shapes > 0 && basis.differences > 0) {
        shape -= product(Form::AB, leakIntoShape(basis, relativeNoise(*this, values, varying)),
                         varying.bottomRows(basis.differences));
    }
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
