#include "core/annotation/next_time.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {

Sharpening sharpeningBy(const Annotation& fitted, const std::vector<double>& candidates, Progress progress) {
    constexpr Index enoughGenes = 300;
    constexpr Index points = 80;
    const GeneCurves& curves = fitted.curves;
    const Kernel& kernel = fitted.gp.kernel;
    const std::vector<double> measured = distinctValues(fitted.referenceTimes);
    const Range span = kernel.period ? Range{0, *kernel.period} : Range{measured.front(), measured.back()};
    const double step = span.width() / points;
    const std::vector<double> times = toStdVector(Vector::LinSpaced(points, span.min + step / 2, span.max - step / 2));
    const Vector counts = asVector(measured).unaryExpr(
        [&](double time) { return static_cast<double>(std::ranges::count(fitted.referenceTimes, time)); });

    // A sample's time moves by Σ w·slope·error / Σ w·slope², for weights w that are the genes' precisions.
    Matrix pulls(curves.mean.rows(), points);
    for (Index point = 0; point < points; ++point) {
        const auto at = [&](const FloatMatrix& values, double offset) -> Vector {
            return curves.grid.interpolate(values, wrapTime(times[point] + offset, kernel.period)).cast<double>();
        };
        const Vector slopes = (at(curves.mean, step / 4) - at(curves.mean, -step / 4)) / (step / 2);
        const Vector weighted = slopes.cwiseQuotient(at(curves.variance, 0));
        pulls.col(point) = weighted.cwiseAbs() / std::max(weighted.dot(slopes), 1e-300);
    }
    const Indices usable =
        indicesWhere(pulls.rows(), [&](Index gene) { return curves.fits[gene].status == FitStatus::Fitted; });
    const Index stride = std::ssize(usable) / enoughGenes + 1;
    std::vector<Matrix> parts((std::ssize(usable) + stride - 1) / stride);
    parallelFor(std::ssize(parts), progress, [&](Index part) {
        const Index gene = usable[part * stride];
        const GeneFit& fit = curves.fits[gene];
        Matrix covariance = kernel.between(measured, measured, fit.lengthScale);
        covariance.diagonal() += fit.noiseRatio * counts.cwiseInverse();
        const Matrix whitening = inverseCholeskyFactor(covariance);
        const Matrix atTimes = product(Form::AB, whitening, kernel.between(measured, times, fit.lengthScale));
        const Matrix atCandidates = product(Form::AB, whitening, kernel.between(measured, candidates, fit.lengthScale));
        const Matrix shared =
            kernel.between(times, candidates, fit.lengthScale) - product(Form::AtB, atTimes, atCandidates);
        const Vector ofNew = (kernel.atZeroDistance() - atCandidates.colwise().squaredNorm().array()).max(0) +
                             fit.noiseRatio / median(counts);
        Matrix doubt =
            Vector(kernel.atZeroDistance() - atTimes.colwise().squaredNorm().array()).replicate(1, shared.cols() + 1);
        doubt.rightCols(shared.cols()) -= shared.cwiseAbs2() * ofNew.cwiseInverse().asDiagonal();
        parts[part] = pulls.row(gene).asDiagonal() * (fit.signalVariance * doubt.cwiseMax(0)).cwiseSqrt();
    });
    Matrix total = Matrix::Zero(points, std::ssize(candidates) + 1);
    for (const Matrix& part : parts) {
        total += static_cast<double>(stride) * part;
    }
    return {times, total.col(0), total.rightCols(total.cols() - 1)};
}

} // namespace chronoscope::annotation
