#include "core/annotation/anchored/nuisance.h"

#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

void scaleRowsToUnitLength(Matrix& rows) {
    Vector squares = Vector::Zero(rows.rows());
    for (const auto column : rows.colwise()) {
        squares += column.cwiseAbs2();
    }
    rows.array().colwise() *= (squares.array() > 0).select(squares.array().rsqrt(), 0).eval();
}

FloatMatrix loadings(Matrix deviations, Index count, double strength) {
    scaleRowsToUnitLength(deviations);
    return (strength * leadingComponents(deviations, std::max<Index>(count, 0))).cast<float>();
}

/// Row i holds the weights that give the local straight line's value at time i.
Matrix localLinearSmoother(const std::vector<double>& times, std::optional<double> period) {
    const double bandwidth = 1.5 * median(asVector(gapsBetween(times, period)));
    const Index n = std::ssize(times);
    Matrix smoother(n, n);
    for (Index i = 0; i < n; ++i) {
        const Eigen::ArrayXd x =
            asVector(times).unaryExpr([&](double time) { return timeDifference(time, times[i], period) / bandwidth; });
        Eigen::ArrayXd weight = (-x.square() / 2).exp();
        weight /= weight.sum();
        const double centre = (weight * x).sum();
        const double spread = (weight * (x - centre).square()).sum();
        smoother.row(i) = weight * (1 - centre * (x - centre) / std::max(spread, 1e-12));
    }
    return smoother;
}

} // namespace

FloatMatrix sampleNuisance(const Matrix& centredValues, const ReplicateSummary& course, const GpFit& fit,
                           const GeneCurves& curves) {
    const TimeGrid& grid = curves.grid;
    Indices pointOfSample;
    for (const Index time : course.timeOfSample) {
        pointOfSample.push_back(std::ranges::lower_bound(grid.points, course.times[time]) - grid.points.begin());
    }

    Matrix residuals = Matrix::Zero(centredValues.rows(), centredValues.cols());
    for (Index gene = 0; gene < residuals.rows(); ++gene) {
        for (Index sample = 0; sample < residuals.cols() && curves.weight[gene] > 0; ++sample) {
            // Leaving a value out divides its residual by 1 − leverage, and multiplies its variance by the inverse.
            const Index point = pointOfSample[sample];
            const double leverage = fit.variance(point, gene) / fit.genes[gene].noiseVariance - 1;
            if (const double value = centredValues(gene, sample); !std::isnan(value)) {
                residuals(gene, sample) = (value - fit.mean(point, gene)) / std::sqrt(std::max(1 - leverage, 1e-9));
            }
        }
    }
    scaleRowsToUnitLength(residuals);
    for (Index sample = 0; sample < residuals.cols(); ++sample) {
        const Index point = pointOfSample[sample];
        const FloatVector change =
            curves.mean.col(grid.position(point + 1)) - curves.mean.col(grid.position(point - 1));
        const Vector shift = change.cwiseQuotient(curves.variance.col(point).cwiseSqrt()).cast<double>().normalized();
        residuals.col(sample) -= residuals.col(sample).dot(shift) * shift;
    }
    constexpr Index directions = 24;
    constexpr double strength = 2;
    return loadings(std::move(residuals), directions, strength);
}

FloatMatrix platformNuisance(const ReplicateSummary& course, const GeneCurves& curves) {
    const Index times = std::ssize(course.times);
    Matrix means(course.genes(), times);
    for (Index time = 0; time < times; ++time) {
        const auto roots = course.rootCounts.col(time).array();
        const Vector fitted = curves.grid.interpolate(curves.mean, course.times[time]).cast<double>();
        means.col(time) =
            (roots > 0 && curves.weight.array() > 0).select(course.scaledMeans.col(time).array() / roots, fitted);
    }
    const Matrix smooth = product(Form::ABt, means, localLinearSmoother(course.times, curves.grid.period));
    // More directions than this would take up the change over time itself.
    const Index directions = std::min<Index>(6, (times - 3) / 2);
    constexpr double strength = 0.5;
    Matrix jumps = means - smooth;
    scaleRowsToUnitLength(jumps);
    const FloatMatrix leading = loadings(jumps, directions, strength);

    // Where the course bends, the straight lines miss it too. Such a direction drifts from time to time instead of
    // jumping, and it is the very thing that tells the time.
    constexpr double mostPersistence = 0.35;
    const Matrix overTime = product(Form::AtB, jumps, leading.cast<double>().eval());
    return pickColumns(leading, indicesWhere(leading.cols(), [&](Index k) {
                           return overTime.col(k).head(times - 1).dot(overTime.col(k).tail(times - 1)) <
                                  mostPersistence * overTime.col(k).squaredNorm();
                       }));
}

} // namespace chronoscope::annotation
