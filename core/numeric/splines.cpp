#include "core/numeric/splines.h"

#include <algorithm>
#include <cmath>

namespace chronoscope {

BSplines::BSplines(std::span<const double> times, Index count)
    : count_(count), degree_(std::min<Index>(3, count - 1)), knots_(degree_ + 1, times.front()) {
    const Index pieces = count_ - degree_;
    for (Index knot = 1; knot < pieces; ++knot) {
        const double place = static_cast<double>(knot * (std::ssize(times) - 1)) / static_cast<double>(pieces);
        const auto below = static_cast<std::size_t>(place);
        knots_.push_back(std::lerp(times[below], times[below + 1], place - std::floor(place)));
    }
    knots_.insert(knots_.end(), degree_ + 1, times.back());
}

Matrix BSplines::at(std::span<const double> times) const {
    Matrix basis = Matrix::Zero(std::ssize(times), count_);
    for (Index row = 0; row < basis.rows(); ++row) {
        const double t = std::clamp(times[row], knots_.front(), knots_.back());
        const Index piece = std::min<Index>(std::ranges::upper_bound(knots_, t) - knots_.begin(), count_) - 1;
        basis(row, piece) = 1;
        // Cox and de Boor: raising the degree shares each function between itself and the one before.
        for (Index degree = 1; degree <= degree_; ++degree) {
            for (Index i = piece - degree + 1; i <= piece; ++i) {
                const double share = (t - knots_[i]) / (knots_[i + degree] - knots_[i]);
                basis(row, i - 1) += (1 - share) * basis(row, i);
                basis(row, i) *= share;
            }
        }
    }
    return basis;
}

std::vector<double> subdivided(std::span<const double> x, Index steps) {
    std::vector<double> fine;
    for (std::size_t i = 0; i + 1 < x.size(); ++i) {
        for (Index step = 0; step < steps; ++step) {
            fine.push_back(std::lerp(x[i], x[i + 1], static_cast<double>(step) / static_cast<double>(steps)));
        }
    }
    fine.push_back(x.back());
    return fine;
}

std::vector<double> monotoneCurve(std::span<const double> x, const Vector& y, Index steps) {
    const Index last = y.size() - 1;
    const auto secant = [&](Index i) { return (y[i + 1] - y[i]) / (x[i + 1] - x[i]); };
    const auto slope = [&](Index i) {
        const double before = secant(std::max<Index>(i - 1, 0));
        const double after = secant(std::min(i, last - 1));
        return before * after > 0 ? 2 * before * after / (before + after) : 0;
    };
    std::vector<double> fine;
    for (Index i = 0; i < last; ++i) {
        const double leaving = (slope(i) - secant(i)) * (x[i + 1] - x[i]);
        const double arriving = (secant(i) - slope(i + 1)) * (x[i + 1] - x[i]);
        for (Index step = 0; step < steps; ++step) {
            const double u = static_cast<double>(step) / static_cast<double>(steps);
            fine.push_back(std::lerp(y[i], y[i + 1], u) + u * (1 - u) * std::lerp(leaving, arriving, u));
        }
    }
    fine.push_back(y[last]);
    return fine;
}

} // namespace chronoscope
