#include "core/stats/lowess.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope {
namespace {

/// (1 − |u|ᵖ)ᵖ for p of 2 or 3, taken as exactly 1 very near the centre and 0 very near the rim.
Eigen::ArrayXd taper(const Eigen::ArrayXd& distance, double radius, bool cubed) {
    const Eigen::ArrayXd u = distance / radius;
    const Eigen::ArrayXd weight = cubed ? (1 - u.cube()).cube().eval() : (1 - u.square()).square().eval();
    return (distance <= 0.001 * radius).select(1, (distance <= 0.999 * radius).select(weight, 0));
}

/// The weighted straight line through the nearest `neighbours` of the ascending `x`, at the point `centre`.
double localLine(const Vector& x, const Vector& y, const Vector& robustness, Index centre, Index neighbours) {
    const double at = x[centre];
    Index first = 0;
    while (first + neighbours < x.size() && at - x[first] > x[first + neighbours] - at) {
        ++first;
    }
    const double radius = std::max(at - x[first], x[first + neighbours - 1] - at);
    const Index size = std::upper_bound(x.begin(), x.end(), at + radius) - x.begin() - first;
    const Eigen::ArrayXd offset = x.segment(first, size).array() - at;
    Eigen::ArrayXd weight = taper(offset.abs(), radius, true) * robustness.segment(first, size).array();
    if (weight.sum() <= 0) {
        return y[centre];
    }
    weight /= weight.sum();
    const double middle = (weight * offset).sum();
    const double spread = (weight * (offset - middle).square()).sum();
    if (std::sqrt(spread) > 0.001 * (x[x.size() - 1] - x[0])) {
        weight *= 1 - middle * (offset - middle) / spread;
    }
    return (weight * y.segment(first, size).array()).sum();
}

} // namespace

Lowess::Lowess(const Vector& x, const Vector& y, double span) {
    constexpr int robustPasses = 3;
    const Indices order = ascendingOrder(x);
    const Vector xs = x(order);
    const Vector ys = y(order);
    const Index n = xs.size();
    const auto after = [&](double value) { return std::upper_bound(xs.begin(), xs.end(), value) - xs.begin(); };
    Indices centres;
    for (Index i = 0; i < n; i = std::max(after(xs[i]), after(xs[i] + 0.01 * (xs[n - 1] - xs[0])) - 1)) {
        if (knots_.empty() || xs[i] > knots_.back()) {
            centres.push_back(i);
            knots_.push_back(xs[i]);
        }
    }
    values_.resize(knots_.size());

    const Index neighbours = std::min(n, std::max<Index>(2, static_cast<Index>(span * static_cast<double>(n) + 1e-7)));
    Vector robustness = Vector::Ones(n);
    for (int pass = 0; pass <= robustPasses; ++pass) {
        parallelFor(std::ssize(centres), {},
                    [&](Index i) { values_[i] = localLine(xs, ys, robustness, centres[i], neighbours); });
        const Vector misfit = (ys - xs.unaryExpr([this](double at) { return (*this)(at); })).cwiseAbs();
        const double radius = 6 * median(misfit);
        if (radius <= 1e-7 * misfit.mean()) {
            break;
        }
        robustness = taper(misfit, radius, false);
    }
}

double Lowess::operator()(double x) const {
    const Index after = std::ranges::upper_bound(knots_, x) - knots_.begin();
    if (after == 0 || after == std::ssize(knots_)) {
        return after == 0 ? values_.front() : values_.back();
    }
    return std::lerp(values_[after - 1], values_[after], (x - knots_[after - 1]) / (knots_[after] - knots_[after - 1]));
}

} // namespace chronoscope
