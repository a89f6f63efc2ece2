#include "core/sampling/course.h"

#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope::sampling {

Course Course::only(Indices columns) const {
    std::ranges::sort(columns);
    return {pick(times, columns), pickColumns(values, columns)};
}

Matrix Course::gram() const {
    return product(Form::AtB, values, values) / static_cast<double>(values.rows());
}

Denoiser::Denoiser(const Course& course, Levels levels) {
    const Index aside = levels == Levels::SetAside ? 1 : 0;
    const Index count = course.size() - aside;
    const Matrix toMean =
        Matrix::Constant(course.size(), course.size(), static_cast<double>(aside) / static_cast<double>(course.size()));
    const Matrix aboutMean = Matrix::Identity(course.size(), course.size()) - toMean;
    const Matrix gram = aboutMean * course.gram() * aboutMean;
    const auto genes = static_cast<double>(course.values.rows());
    const auto [variances, patterns] = symmetricEigen(gram);
    // Chance spreads the eigenvalues of pure noise, and puts their lower quartile this far under its variance.
    const double spread = std::sqrt(static_cast<double>(count) / genes);
    const double lowerQuartile = std::max(1 - 0.8 * spread, 0.3);
    noise = std::max(median(variances.segment(aside, std::max<Index>(count / 2, 1))) / lowerQuartile,
                     1e-12 * variances.maxCoeff());
    const double edge = 1.2 * noise * std::pow(1 + spread, 2);
    const Vector kept = (variances.array() > edge).select(1 - noise / variances.array(), 0);
    filter = patterns * kept.asDiagonal() * patterns.transpose();
    signal = filter * gram * filter;
    filter += toMean;
}

Matrix splineWeights(std::span<const double> times, std::span<const double> at) {
    const Index count = std::ssize(times);
    const double span = times.back() - times.front();
    const auto gap = [&](Index left) { return (times[left + 1] - times[left]) / span; };
    // The second derivatives, as weights of the values, solve a tridiagonal system.
    Matrix bends = Matrix::Zero(count, count);
    Vector upper = Vector::Zero(count);
    for (Index i = 1; i + 1 < count; ++i) {
        bends.col(i).segment(i - 1, 3) << 6 / gap(i - 1), -6 / gap(i - 1) - 6 / gap(i), 6 / gap(i);
        const double pivot = 2 * (gap(i - 1) + gap(i)) - gap(i - 1) * upper[i - 1];
        upper[i] = gap(i) / pivot;
        bends.col(i) = (bends.col(i) - gap(i - 1) * bends.col(i - 1)) / pivot;
    }
    for (Index i = count - 2; i > 0; --i) {
        bends.col(i) -= upper[i] * bends.col(i + 1);
    }
    Matrix weights(count, std::ssize(at));
    for (Index point = 0; point < weights.cols(); ++point) {
        const Index left =
            std::clamp<Index>(std::ranges::upper_bound(times, at[point]) - times.begin() - 1, 0, count - 2);
        const double b = std::clamp((at[point] - times[left]) / span / gap(left), 0.0, 1.0);
        const double a = 1 - b;
        weights.col(point) =
            gap(left) * gap(left) / 6 * ((a * a * a - a) * bends.col(left) + (b * b * b - b) * bends.col(left + 1));
        weights.col(point).segment(left, 2) += Eigen::Vector2d(a, b);
    }
    return weights;
}

Matrix reconstruct(const Course& course, std::span<const double> at, Levels levels) {
    return product(Form::AB, course.values, Matrix(Denoiser(course, levels).filter * splineWeights(course.times, at)));
}

} // namespace chronoscope::sampling
