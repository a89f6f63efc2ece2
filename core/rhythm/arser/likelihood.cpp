#include "core/rhythm/arser/autoregression.h"

#include <cmath>
#include <utility>

namespace chronoscope::rhythm {
namespace {

// The estimator is used below 24 times only, so nothing here needs the heap.
constexpr int longestSeries = 24;
using ShortVector = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, longestSeries>;
using ShortMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, longestSeries, longestSeries>;
using ShortRow = Eigen::Array<double, 1, Eigen::Dynamic, Eigen::RowMajor, 1, longestSeries>;

/// The negative log likelihood for each value, at the best mean and variance. The parameters are the partial
/// autocorrelations, and `a` receives the coefficients.
double likelihoodCost(const ShortVector& x, const ShortVector& partials, ShortRow& a) {
    Eigen::Vector3d sums = Eigen::Vector3d::Zero(); // Of the innovations of x and of a constant, and their product.
    double precision = 1;
    double precisions = 1;
    for (Index t = 0; t < x.size(); ++t) {
        double ofValue = x[t];
        double ofConstant = 1;
        for (Index k = 0; k < std::min(t, a.size()); ++k) {
            ofValue -= a[k] * x[t - 1 - k];
            ofConstant -= a[k];
        }
        sums += precision * Eigen::Vector3d(ofValue * ofValue, ofConstant * ofConstant, ofValue * ofConstant);
        precisions *= precision;
        if (t < a.size()) {
            raiseOrder(a, t, Eigen::Array<double, 1, 1>(partials[t]));
            precision /= 1 - partials[t] * partials[t];
        }
    }
    return (std::log(sums[0] - sums[2] * sums[2] / sums[1]) - std::log(precisions) / static_cast<double>(x.size())) / 2;
}

/// BFGS over the inverse hyperbolic tangents of the partial autocorrelations, which keeps the process stationary.
ShortRow climbLikelihood(const ShortVector& x, Index order) {
    constexpr int mostSteps = 100;
    constexpr double nudge = 1e-7;
    ShortRow a = ShortRow::Zero(order);
    const auto costAt = [&](const ShortVector& place) { return likelihoodCost(x, place.array().tanh(), a); };
    const auto slopeAt = [&](const ShortVector& place, double cost) {
        ShortVector partials = place.array().tanh();
        ShortVector slope(order);
        for (Index k = 0; k < order; ++k) {
            const double own = std::exchange(partials[k], partials[k] + nudge * (1 - partials[k] * partials[k]));
            slope[k] = (likelihoodCost(x, partials, a) - cost) / nudge;
            partials[k] = own;
        }
        return slope;
    };
    ShortVector place = ShortVector::Zero(order);
    double cost = costAt(place);
    ShortVector slope = slopeAt(place, cost);
    ShortMatrix inverseHessian = ShortMatrix::Identity(order, order);
    for (int step = 0; step < mostSteps; ++step) {
        ShortVector move = -inverseHessian.lazyProduct(slope);
        double reached = costAt(place + move);
        while (!(std::isfinite(reached) && reached <= cost + 1e-4 * move.dot(slope)) && move.norm() > nudge) {
            move *= 0.2;
            reached = costAt(place + move);
        }
        if (!(std::isfinite(reached) && cost - reached > 1e-9)) {
            break;
        }
        place += move;
        cost = reached;
        ShortVector turn = slope;
        slope = slopeAt(place, cost);
        turn = slope - turn;
        if (const double curvature = move.dot(turn); curvature > 0) {
            const ShortVector predicted = inverseHessian.lazyProduct(turn);
            inverseHessian += ((1 + turn.dot(predicted) / curvature) * move.lazyProduct(move.transpose()) -
                               predicted.lazyProduct(move.transpose()) - move.lazyProduct(predicted.transpose())) /
                              curvature;
        } else {
            inverseHessian.setIdentity();
        }
    }
    costAt(place);
    return a;
}

} // namespace

SeriesBatch maximumLikelihood(const SeriesBatch& series, Index order) {
    SeriesBatch a(seriesAtOnce, order);
    for (Index lane = 0; lane < seriesAtOnce; ++lane) {
        a.row(lane) = climbLikelihood(series.row(lane).transpose(), order);
    }
    return a;
}

} // namespace chronoscope::rhythm
