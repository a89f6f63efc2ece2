#include "core/stats/moderated_t.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/digamma.hpp>
#include <boost/math/special_functions/trigamma.hpp>

namespace chronoscope {
namespace {

// By default Boost computes in long double, at several times the cost.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using StudentT = boost::math::students_t_distribution<double, InDouble>;

/// The mean of ln(χ² / degrees).
double meanLogChiSquare(double degrees) {
    return boost::math::digamma(degrees / 2, InDouble()) - std::log(degrees / 2);
}

double varianceOfLogChiSquare(double degrees) {
    return boost::math::trigamma(degrees / 2, InDouble());
}

double degreesWithVariance(double variance) {
    double low = 1e-6;
    double high = 1e12;
    for (int halving = 0; halving < 60; ++halving) {
        const double middle = std::sqrt(low * high);
        (varianceOfLogChiSquare(middle) > variance ? low : high) = middle;
    }
    return low;
}

/// Matches the first two moments of the log variances with those of a scaled F distribution.
void estimatePrior(const GroupFit& fit, ModeratedVariances& result) {
    const Indices known =
        indicesWhere(fit.degrees.size(), [&](Index gene) { return std::isfinite(fit.residualVariance[gene]); });
    const double typical = median(fit.residualVariance);
    const Eigen::ArrayXd variances = fit.residualVariance(known).cwiseMax(1e-5 * (typical > 0 ? typical : 1));
    result.priorVariance = mean(variances.matrix());
    if (known.size() < 2) {
        return;
    }
    Eigen::ArrayXd logs = variances.log();
    double expectedSpread = 0;
    std::map<double, std::pair<double, double>> momentsOfDegrees;
    for (Index i = 0; i < logs.size(); ++i) {
        const double degrees = fit.degrees[known[i]];
        const auto [moments, isNew] = momentsOfDegrees.try_emplace(degrees);
        if (isNew) {
            moments->second = {meanLogChiSquare(degrees), varianceOfLogChiSquare(degrees)};
        }
        logs[i] -= moments->second.first;
        expectedSpread += moments->second.second / static_cast<double>(logs.size());
    }
    const double excess = (logs - logs.mean()).square().sum() / static_cast<double>(logs.size() - 1) - expectedSpread;
    result.priorDegrees = excess > 0 ? degreesWithVariance(excess) : std::numeric_limits<double>::infinity();
    if (excess > 0) {
        result.priorVariance = std::exp(logs.mean() + meanLogChiSquare(result.priorDegrees));
    }
}

} // namespace

ModeratedVariances moderate(const GroupFit& fit) {
    ModeratedVariances result;
    estimatePrior(fit, result);
    const Eigen::ArrayXd total = fit.degrees.array() + result.priorDegrees;
    const Eigen::ArrayXd own = (fit.degrees.array() > 0).select(fit.residualVariance, 0);
    result.variance = result.priorVariance + fit.degrees.array() / total * (own - result.priorVariance);
    result.degrees = total.min(fit.degrees.sum());
    return result;
}

TTests tTests(const Vector& estimates, const Vector& variances, const Vector& degrees) {
    TTests tests{estimates.cwiseQuotient(variances.cwiseSqrt()), Vector::Constant(estimates.size(), missing)};
    parallelBlocks(estimates.size(), 512, {}, [&](Index first, Index size) {
        for (Index gene = first; gene < first + size; ++gene) {
            if (std::isfinite(tests.t[gene]) && degrees[gene] > 0) {
                tests.p[gene] = 2 * cdf(StudentT(degrees[gene]), -std::abs(tests.t[gene]));
            }
        }
    });
    tests.q = benjaminiHochberg(tests.p);
    return tests;
}

TTests moderatedTests(const GroupFit& fit) {
    const ModeratedVariances moderated = moderate(fit);
    return tTests(fit.difference, moderated.variance.cwiseProduct(fit.unscaledVariance), moderated.degrees);
}

Vector benjaminiHochberg(const Vector& p) {
    const Indices order = ascendingOrder(p);
    const Index tested = p.size() - p.array().isNaN().count();
    Vector q = p;
    double least = 1;
    for (Index rank = tested; rank > 0; --rank) {
        least = std::min(least, p[order[rank - 1]] * static_cast<double>(tested) / static_cast<double>(rank));
        q[order[rank - 1]] = least;
    }
    return q;
}

double criticalT(double tail, double degrees) {
    return boost::math::quantile(complement(StudentT(degrees), tail));
}

} // namespace chronoscope
