#include "core/stats/counts.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/lowess.h"
#include "core/stats/scale.h"

#include <numbers>

namespace chronoscope {
namespace {

/// Which values are left once `share` of them is cut from each end by rank; tied values go or stay together.
Eigen::ArrayX<bool> untrimmed(const Eigen::ArrayXd& values, double share) {
    const auto n = static_cast<double>(values.size());
    const double lowestRank = std::floor(n * share) + 1;
    const auto cutAt = [&](double rank) {
        const double value = quantile(values.matrix(), std::min((rank - 1 + 1e-9) / std::max(n - 1, 1.0), 1.0));
        const double exact = (values <= value).select(values, values.minCoeff()).maxCoeff();
        const double sharedRank =
            static_cast<double>((values < exact).count()) + (static_cast<double>((values == exact).count()) + 1) / 2;
        return std::pair(exact, sharedRank >= lowestRank && sharedRank <= n + 1 - lowestRank);
    };
    const auto [low, keepsLow] = cutAt(lowestRank);
    const auto [high, keepsHigh] = cutAt(n + 1 - lowestRank);
    return values.unaryExpr([&, from = low, to = high, withFrom = keepsLow, withTo = keepsHigh](double value) {
        return (value > from && value < to) || (value == from && withFrom) || (value == to && withTo);
    });
}

/// The precision-weighted mean log₂ ratio of two samples, without the most changed and the most extreme genes.
double trimmedMeanRatio(const Vector& own, double ownTotal, const Vector& base, double baseTotal) {
    const Indices both = indicesWhere(own.size(), [&](Index gene) { return own[gene] > 0 && base[gene] > 0; });
    if (both.empty()) {
        return 0;
    }
    const auto log2 = [](double value) { return std::log2(value); };
    const Eigen::ArrayXd a = own(both) / ownTotal;
    const Eigen::ArrayXd b = base(both) / baseTotal;
    const Eigen::ArrayXd ratio = (a / b).unaryExpr(log2);
    const Eigen::ArrayXd variance = (1 - a) / (a * ownTotal) + (1 - b) / (b * baseTotal);
    const Eigen::ArrayXd weight =
        (untrimmed(ratio, 0.3) && untrimmed(a.unaryExpr(log2) + b.unaryExpr(log2), 0.05)).select(variance.inverse(), 0);
    const double trimmed = (weight * ratio).sum() / weight.sum();
    return std::isfinite(trimmed) ? trimmed : 0;
}

} // namespace

Vector effectiveLibrarySizes(const Matrix& counts) {
    Vector totals(counts.cols());
    Vector upperQuartiles(counts.cols());
    parallelFor(counts.cols(), {}, [&](Index sample) {
        totals[sample] = (counts.col(sample).array() > 0).select(counts.col(sample), 0).sum();
        upperQuartiles[sample] = quantile(counts.col(sample), 0.75) / totals[sample];
    });
    const Index base = ascendingOrder((upperQuartiles.array() - mean(upperQuartiles)).abs().matrix()).front();
    Eigen::ArrayXd logFactors(counts.cols());
    parallelFor(counts.cols(), {}, [&](Index sample) {
        logFactors[sample] = trimmedMeanRatio(counts.col(sample), totals[sample], counts.col(base), totals[base]);
    });
    return totals.array() * ((logFactors - logFactors.mean()) * std::numbers::ln2).exp();
}

Matrix logCountsPerMillion(const Matrix& counts, const Vector& librarySizes) {
    Matrix logs(counts.rows(), counts.cols());
    parallelFor(counts.cols(), {}, [&](Index sample) {
        const double perRead = librarySizes[sample] > 0 ? million / (librarySizes[sample] + 1) : missing;
        logs.col(sample) = counts.col(sample).unaryExpr(
            [&](double count) { return std::log2((std::max(count, 0.0) + 0.5) * perRead); });
    });
    return logs;
}

Matrix voomWeights(const Matrix& logCpm, const Vector& librarySizes, const TwoGroups& design) {
    constexpr double span = 0.5;
    const GroupFit fit = fitTwoGroups(logCpm, design);
    const Indices known = indicesWhere(logCpm.rows(), [&](Index gene) { return fit.degrees[gene] > 0; });
    Matrix weights = Matrix::Ones(logCpm.rows(), logCpm.cols());
    if (known.size() < 2) {
        return weights;
    }
    const Vector toLogCount = ((librarySizes.array() + 1) / million).log() / std::numbers::ln2;
    const Lowess trend(fit.mean(known).array() + toLogCount(design.columns()).mean(),
                       fit.residualVariance(known).cwiseSqrt().cwiseSqrt(), span);
    const Vector difference = fit.difference.array().isNaN().select(0, fit.difference);
    parallelFor(std::ssize(design.members), {}, [&](Index i) {
        const auto [column, second, batch] = design.members[i];
        for (Index gene = 0; gene < logCpm.rows(); ++gene) {
            const double rootDeviation = std::max(
                trend(fit.batchLevels(gene, batch) + (second ? difference[gene] : 0) + toLogCount[column]), 1e-3);
            weights(gene, column) = 1 / (rootDeviation * rootDeviation * rootDeviation * rootDeviation);
        }
    });
    return weights;
}

} // namespace chronoscope
