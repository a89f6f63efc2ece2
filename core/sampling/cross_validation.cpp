#include "core/sampling/cross_validation.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/splines.h"

#include <utility>

namespace chronoscope::sampling {
namespace {

constexpr Index leastControls = 4;
constexpr Index mostControls = 40;
constexpr double leastFreedom = 0.02;

} // namespace

Smoothers::Smoothers(const Course& course) : times_(course.times) {
    const Matrix gram = course.gram();
    for (Index controls = leastControls; controls < std::min(course.size(), mostControls + 1); ++controls) {
        const Matrix basis = BSplines(times_, controls).at(times_);
        const Matrix hat = basis * solveNormalEquations(basis.transpose() * basis, basis.transpose());
        const Matrix rest = Matrix::Identity(course.size(), course.size()) - hat;
        smoothers_.push_back(
            {controls, hat, product(Form::AB, rest, gram).cwiseProduct(rest).rowwise().sum().cwiseMax(0)});
    }
}

Index Smoothers::byGcv(double cost) const {
    return std::ranges::min_element(smoothers_, {},
                                    [&](const Smoother& one) {
                                        return one.residuals.mean() /
                                               std::pow(1 - cost * static_cast<double>(one.controls) /
                                                                static_cast<double>(times_.size()),
                                                        2);
                                    })
        ->controls;
}

Index Smoothers::byLeavingOut() const {
    return std::ranges::min_element(smoothers_, {},
                                    [&](const Smoother& one) {
                                        return (one.residuals.array() /
                                                (1 - one.hat.diagonal().array()).max(1e-9).square())
                                            .segment(1, std::ssize(times_) - 2)
                                            .sum();
                                    })
        ->controls;
}

Vector Smoothers::halfWidths(double cost) const {
    const Matrix nearness = smoothers_[byGcv(cost) - leastControls].hat.cwiseAbs2();
    Vector widths(nearness.rows());
    for (Index time = 0; time < widths.size(); ++time) {
        const auto weights = nearness.col(time).array();
        const Smoother& own = *std::ranges::min_element(smoothers_, {}, [&](const Smoother& one) {
            return (weights * one.residuals.array() /
                    (1 - cost * one.hat.diagonal().array()).max(leastFreedom).square())
                .sum();
        });
        // Where the spline passes through the points, as at the ends, its residuals say nothing: borrow the others'.
        const double pooled = own.residuals.sum() / static_cast<double>(widths.size() - own.controls);
        const double borrowed = leastFreedom * weights.sum();
        const double variance = ((weights * own.residuals.array()).sum() + borrowed * pooled) /
                                ((weights * (1 - own.hat.diagonal().array())).sum() + borrowed);
        widths[time] = 1.96 * std::sqrt(variance * std::max(own.hat(time, time), 0.0));
    }
    return widths;
}

Gaps Smoothers::gaps(double cost) const {
    const Vector widths = halfWidths(cost);
    return {times_, toStdVector(widths.head(widths.size() - 1) + widths.tail(widths.size() - 1))};
}

double adaptiveCost(const Course& course, const Indices& order) {
    constexpr Index remembered = 8; // The cost reaches its floor in two steps, so older ones hardly matter.
    double cost = 1;
    Index controls = 0;
    for (Index known = std::max(leastTimes + 1, course.size() - remembered); known <= course.size(); ++known) {
        const Index now = Smoothers(course.only({order.begin(), order.begin() + known})).byGcv(cost);
        cost = std::exchange(controls, now) == now ? std::max(cost - 0.1, 0.8) : 1;
    }
    return cost;
}

} // namespace chronoscope::sampling
