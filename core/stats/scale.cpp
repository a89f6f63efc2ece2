#include "core/stats/scale.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <cmath>

namespace chronoscope {
namespace {

// Beyond these, a value is a placeholder such as -999 or 1e300, and counts as missing.
constexpr double absurdLogarithm = 500;
constexpr double absurdAmount = 1e18;

/// Up to 200,000 finite values from all over the table.
std::vector<double> spreadSample(const Matrix& values) {
    constexpr Index wanted = 200'000;
    const Index stride = (values.size() / wanted) | 1;
    std::vector<double> sample;
    for (Index i = 0; i < values.size(); i += stride) {
        if (std::isfinite(values(i))) {
            sample.push_back(values(i));
        }
    }
    return sample;
}

} // namespace

Scale detectScale(const Matrix& values) {
    constexpr double largestLogarithm = 45; // 2⁴⁵ is beyond even a mass spectrometer's intensities.
    constexpr double linearSkew = 10;       // The top of a table of logarithms is never this many times its mean.

    const std::vector<double> sample = spreadSample(values);
    if (sample.empty()) {
        return Scale::Linear;
    }
    const auto all = asVector(sample).array();
    const double lowest = all.minCoeff();
    if (lowest >= 0 && (all == all.round()).all()) {
        return Scale::Counts;
    }
    const double top = quantile(all.matrix(), 0.99); // Not the maximum, which one stray value would set.
    if (top > largestLogarithm) {
        return Scale::Linear;
    }
    if (lowest < 0) {
        return Scale::Log;
    }
    const bool skewed = top > linearSkew * mean((all > 0 && all <= top).select(all, missing).matrix());
    // Ratios centre on 1, and reach as many fold above it as below.
    const double tails = quantile(all.matrix(), 0.1) * quantile(all.matrix(), 0.9);
    const bool ratios =
        lowest > 0 && std::abs(std::log2(median(all.matrix()))) < 0.25 && std::abs(std::log2(tails)) < 0.6;
    return skewed || ratios ? Scale::Linear : Scale::Log;
}

Normaliser::Normaliser(const Matrix& values, Scale scale, std::span<const double> lengths)
    : values_(values), scale_(scale), rowFactors_(Vector::Ones(values.rows())),
      columnFactors_(Vector::Ones(values.cols())) {
    constexpr double smallestUsualMean = 10;
    if (scale == Scale::Log) {
        return;
    }
    if (const Vector known = (asVector(lengths).array() >= 1).select(asVector(lengths), missing);
        scale == Scale::Counts && !std::isnan(median(known))) {
        rowFactors_ = known.array().isNaN().select(median(known), known).cwiseInverse();
    }
    Vector totals(values.cols());
    for (Index column = 0; column < values.cols(); ++column) {
        totals[column] = (values.col(column).array() > 0 && values.col(column).array() < absurdAmount)
                             .select(values.col(column).cwiseProduct(rowFactors_), 0)
                             .sum();
    }
    if (scale == Scale::Counts) {
        columnFactors_ = (totals.array() > 0).select(million / totals.array(), 1);
    } else if (totals.sum() > 0 && totals.mean() < smallestUsualMean * static_cast<double>(values.rows())) {
        columnFactors_.setConstant(million / totals.mean());
    }
}

Matrix Normaliser::amounts(const Indices& rows) const {
    Matrix picked(std::ssize(rows), values_.cols());
    const Eigen::ArrayXd factors = rowFactors_(rows);
    parallelFor(picked.cols(), {}, [&](Index column) {
        auto own = picked.col(column).array();
        own = values_.col(column)(rows);
        if (scale_ == Scale::Log) {
            own = (own.abs() > absurdLogarithm).select(missing, own);
        } else {
            own = (own < absurdAmount).select(factors * own.max(0) * columnFactors_[column], missing);
        }
    });
    return picked;
}

Matrix Normaliser::logarithms(const Indices& rows, double base) const {
    constexpr double pseudocount = 0.1;
    Matrix picked = amounts(rows);
    if (scale_ != Scale::Log) {
        const double perNat = 1 / std::log(base);
        parallelFor(picked.cols(), {}, [&](Index column) {
            for (double& value : picked.col(column)) {
                value = perNat * std::log(value + pseudocount);
            }
        });
    }
    return picked;
}

} // namespace chronoscope
