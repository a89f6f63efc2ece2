#include "core/annotation/gp/gp_fit.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"

#include <map>
#include <numbers>

namespace chronoscope::annotation {
namespace {

/// For genes of one pattern and length scale: (√C K √C + r I)⁻¹ = basis · diag(a column of `precision`) · basisᵀ.
struct Factorisation {
    const Matrix& basis;
    const Matrix& features; ///< The kernel from the wanted times, in that basis.
    Matrix precision;
    Vector logDeterminant;
};

FitStatus statusOf(const ReplicateSummary& course, Index gene) {
    constexpr double negligibleVariance = 1e-12;
    const auto roots = course.rootCounts.row(gene);
    if ((roots.array() > 0).count() < std::min<Index>(3, roots.size())) {
        return FitStatus::TooFewTimes;
    }
    const double observations = course.observations[gene];
    const double mean = course.scaledMeans.row(gene).dot(roots) / observations;
    const double squares = course.withinSquares[gene] + (course.scaledMeans.row(gene) - mean * roots).squaredNorm();
    return squares > negligibleVariance * observations ? FitStatus::Fitted : FitStatus::Constant;
}

class Predictor {
public:
    Predictor(const ReplicateSummary& course, const std::vector<GpShape>& shapes, const Kernel& kernel,
              std::span<const double> at, double lengthScale, GpFit& fit)
        : course_(course), shapes_(shapes), priorVariance_(kernel.atZeroDistance()),
          amongTimes_(kernel.between(course.times, course.times, lengthScale)),
          toTimes_(kernel.between(at, course.times, lengthScale)), fit_(fit) {}

    void predictShared(const Indices& genes, Progress progress) const {
        const SymmetricEigen eigen = symmetricEigen(course_.weighted(amongTimes_, genes.front()));
        const Matrix features = featuresOf(genes.front(), eigen.vectors);
        parallelBlocks(std::ssize(genes), 256, progress, [&](Index first, Index size) {
            const Indices some(genes.begin() + first, genes.begin() + first + size);
            Matrix spectra(eigen.values.size(), size);
            for (Index i = 0; i < size; ++i) {
                spectra.col(i) = eigen.values.array().max(0) + shapes_[some[i]].noiseRatio;
            }
            predict(some, {eigen.vectors, features, spectra.cwiseInverse(), spectra.array().log().colwise().sum()});
        });
    }

    void predictAlone(Index gene) const {
        Matrix covariance = course_.weighted(amongTimes_, gene);
        covariance.diagonal().array() += shapes_[gene].noiseRatio;
        const Matrix basis = inverseCholeskyFactor(covariance).transpose();
        predict({gene}, {basis, featuresOf(gene, basis), Matrix::Ones(basis.rows(), 1),
                         Vector::Constant(1, -2 * basis.diagonal().array().log().sum())});
    }

private:
    [[nodiscard]] Matrix featuresOf(Index gene, const Matrix& basis) const {
        return product(Form::AB, toTimes_, course_.rootCounts.row(gene).asDiagonal() * basis);
    }

    void predict(const Indices& genes, const Factorisation& factors) const {
        const Matrix projections = product(Form::AB, pickRows(course_.scaledMeans, genes), factors.basis).transpose();
        const Matrix weights = projections.cwiseProduct(factors.precision);
        const Matrix means = product(Form::AB, factors.features, weights);
        const Matrix explained = product(Form::AB, factors.features.cwiseAbs2(), factors.precision);
        for (Index i = 0; i < std::ssize(genes); ++i) {
            const Index gene = genes[i];
            const auto [lengthScale, ratio] = shapes_[gene];
            const double n = course_.observations[gene];
            const double signal = (weights.col(i).dot(projections.col(i)) + course_.withinSquares[gene] / ratio) / n;
            const double logDeterminant =
                factors.logDeterminant[i] + (n - static_cast<double>(amongTimes_.rows())) * std::log(ratio);
            fit_.genes[gene] = {FitStatus::Fitted,
                                lengthScale,
                                signal,
                                signal * ratio,
                                -(n * (std::log(2 * std::numbers::pi * signal) + 1) + logDeterminant) / 2,
                                ratio};
            fit_.mean.col(gene) = means.col(i);
            fit_.variance.col(gene) = signal * ((priorVariance_ - explained.col(i).array()).max(0) + ratio);
        }
    }

    const ReplicateSummary& course_;
    const std::vector<GpShape>& shapes_;
    double priorVariance_;
    Matrix amongTimes_;
    Matrix toTimes_;
    GpFit& fit_;
};

} // namespace

GpFit fitGps(const ReplicateSummary& course, const GpOptions& options, std::span<const double> at, Progress progress) {
    constexpr Index minSharedGenes = 5; // An eigendecomposition costs about as much as five Cholesky factors.
    GpFit fit{std::vector<GeneFit>(course.genes()), Matrix(std::ssize(at), course.genes()),
              Matrix(std::ssize(at), course.genes())};
    Indices fitted;
    for (Index gene = 0; gene < course.genes(); ++gene) {
        fit.genes[gene].status = statusOf(course, gene);
        if (fit.genes[gene].status == FitStatus::Fitted) {
            fitted.push_back(gene);
        } else {
            fit.mean.col(gene).setZero();
            fit.variance.col(gene).setOnes();
        }
    }
    const auto isKnown = [&](Index gene) {
        return !options.known.empty() && options.known[gene].lengthScale > 0 && options.known[gene].noiseRatio > 0;
    };
    Indices unknown = fitted;
    std::erase_if(unknown, isKnown);
    std::vector<GpShape> shapes =
        unknown.empty() ? options.known : searchShapes(course, unknown, options, progress.part(0.7));
    progress.advance(unknown.empty() ? 0.7 : 0);
    for (const Index gene : fitted) {
        shapes[gene] = isKnown(gene) ? options.known[gene] : shapes[gene];
    }

    std::map<double, Indices> byLengthScale;
    for (const Index gene : fitted) {
        byLengthScale[shapes[gene].lengthScale].push_back(gene);
    }
    const std::vector<std::pair<double, Indices>> batches(byLengthScale.begin(), byLengthScale.end());
    parallelFor(std::ssize(batches), progress.part(0.3), [&](Index i) {
        const Predictor predictor(course, shapes, options.kernel, at, batches[i].first, fit);
        const auto groups = course.byPattern(batches[i].second, minSharedGenes);
        for (const Indices& genes : groups.shared) {
            predictor.predictShared(genes, progress.part(0));
        }
        parallelBlocks(std::ssize(groups.alone), 64, progress.part(0), [&](Index first, Index size) {
            for (const Index gene : std::span(groups.alone).subspan(first, size)) {
                predictor.predictAlone(gene);
            }
        });
    });
    return fit;
}

} // namespace chronoscope::annotation
