#include "core/sampling/cluster_curves.h"

#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope::sampling {
namespace {

constexpr int rounds = 12;

/// Genes x clusters, each row with a single 1. Each start is a gene that is far, but not furthest, from those before.
Matrix kMeans(const Matrix& values, Index clusters) {
    Matrix centres = values.colwise().mean().replicate(clusters, 1);
    const auto distances = [&](Index count) -> Matrix {
        return ((-2 * product(Form::ABt, values, centres.topRows(count))).rowwise() +
                centres.topRows(count).rowwise().squaredNorm().transpose())
                   .colwise() +
               values.rowwise().squaredNorm();
    };
    for (Index cluster = 0; cluster < clusters; ++cluster) {
        centres.row(cluster) = values.row(
            ascendingOrder(distances(std::max<Index>(cluster, 1)).rowwise().minCoeff())[values.rows() * 9 / 10]);
    }
    Matrix members(values.rows(), clusters);
    for (int round = 0; round < rounds; ++round) {
        const Matrix far = distances(clusters);
        members.setZero();
        for (Index gene = 0, nearest = 0; gene < values.rows(); ++gene) {
            far.row(gene).minCoeff(&nearest);
            members(gene, nearest) = 1;
        }
        centres = members.colwise().sum().cwiseMax(1).cwiseInverse().asDiagonal() * product(Form::AtB, members, values);
    }
    return members;
}

struct Component {
    Vector centre;
    Matrix spread;    ///< Γ
    Matrix precision; ///< V⁻¹
    Matrix own;       ///< Genes x control points: each gene's expected departure from the centre.

    /// Returns the genes' log densities, up to a constant.
    Vector expect(const Matrix& values, const Matrix& basis, double noise) {
        const Matrix whitening = inverseCholeskyFactor(basis * spread * basis.transpose() +
                                                       noise * Matrix::Identity(basis.rows(), basis.rows()));
        precision = whitening.transpose() * whitening;
        const Matrix white = product(Form::ABt, Matrix(values.rowwise() - (basis * centre).transpose()), whitening);
        own = product(Form::AB, white, Matrix(whitening * basis * spread));
        return whitening.diagonal().array().log().sum() - white.rowwise().squaredNorm().array() / 2;
    }

    /// Returns its part of the residual sum of squares.
    double maximise(const Matrix& values, const Matrix& basis, const Vector& weights) {
        const double total = weights.sum();
        const Matrix doubt = spread - spread * basis.transpose() * precision * basis * spread;
        const Matrix fitted = product(Form::ABt, Matrix(own.rowwise() + centre.transpose()), basis);
        const double squares = weights.dot((values - fitted).rowwise().squaredNorm()) +
                               total * (basis * doubt * basis.transpose()).trace();
        centre = solveNormalEquations(basis.transpose() * precision * basis,
                                      basis.transpose() * precision * (values.transpose() * weights) / total);
        spread = doubt + product(Form::AtB, own, Matrix(weights.asDiagonal() * own)) / total;
        return squares;
    }
};

} // namespace

ClusterCurves fitClusterCurves(const Matrix& values, const Matrix& basis, Index clusters, Progress progress) {
    constexpr double tiny = 1e-9;
    const double scale = values.array().square().mean() + tiny;
    Matrix members = kMeans(values, clusters).array() + tiny;
    const Matrix plain = product(Form::ABt, values, solveNormalEquations(basis.transpose() * basis, basis.transpose()));
    ClusterCurves fit{Matrix(basis.cols(), clusters), Matrix::Zero(values.rows(), basis.cols()), Indices(values.rows()),
                      (values - product(Form::ABt, plain, basis)).array().square().mean() + tiny * scale};
    std::vector<Component> components(clusters);
    for (Index j = 0; j < clusters; ++j) {
        const Vector weights = members.col(j) / members.col(j).sum();
        components[j].centre = plain.transpose() * weights;
        const Matrix about = plain.rowwise() - components[j].centre.transpose();
        components[j].spread = product(Form::AtB, about, Matrix(weights.asDiagonal() * about));
    }
    for (int round = 0; round <= rounds; ++round) {
        Matrix logs(values.rows(), clusters);
        for (Index j = 0; j < clusters; ++j) {
            logs.col(j) = components[j].expect(values, basis, fit.noise).array() + std::log(members.col(j).mean());
        }
        members = (logs.colwise() - Vector(logs.rowwise().maxCoeff())).array().exp() + tiny;
        members = Vector(members.rowwise().sum()).cwiseInverse().asDiagonal() * members;
        if (round < rounds) {
            double squares = 0;
            for (Index j = 0; j < clusters; ++j) {
                squares += components[j].maximise(values, basis, members.col(j));
            }
            fit.noise = std::max(squares / static_cast<double>(values.size()), 1e-6 * scale);
        }
        progress.advance(1.0 / (rounds + 1));
    }
    for (Index j = 0; j < clusters; ++j) {
        fit.centres.col(j) = components[j].centre;
        fit.coefficients +=
            members.col(j).asDiagonal() * (components[j].own.rowwise() + components[j].centre.transpose());
    }
    for (Index gene = 0; gene < values.rows(); ++gene) {
        members.row(gene).maxCoeff(&fit.clusters[gene]);
    }
    return fit;
}

} // namespace chronoscope::sampling
