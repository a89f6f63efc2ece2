#include "core/annotation/flat_model.h"

#include "core/annotation/row_minima.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <numbers>

namespace chronoscope::annotation {

FlatComparison::FlatComparison(const Matrix& reference, const Matrix& samples, const GeneCurves& atTimes)
    : referenceGp(reference.rows()), samplesGp(reference.rows()) {
    constexpr double twoPi = 2 * std::numbers::pi;
    const RowMoments flat = rowMoments(reference);
    const RowMoments seen = rowMoments(samples);
    const Eigen::ArrayXd logNormaliser =
        (flat.variance.array() > 0).select((twoPi * flat.variance.array()).log(), missing);
    referenceFlat = -flat.count.array() * (logNormaliser + 1) / 2;
    samplesFlat =
        -seen.count.array() *
        (logNormaliser + (seen.variance + (seen.mean - flat.mean).cwiseAbs2()).array() / flat.variance.array()) / 2;
    std::ranges::transform(atTimes.fits, referenceGp.begin(), &GeneFit::logLikelihood);

    parallelBlocks(reference.rows(), GenesAtTimes::genes, {}, [&](Index first, Index size) {
        const GenesAtTimes::Table ones = GenesAtTimes::Table::Ones(GenesAtTimes::genes, atTimes.mean.cols());
        GenesAtTimes normals{ones, ones, ones};
        normals.mean.topRows(size) = atTimes.mean.middleRows(first, size);
        normals.precision.topRows(size) = atTimes.variance.middleRows(first, size).cwiseInverse();
        normals.logNormaliser = (static_cast<float>(twoPi) / normals.precision).log();
        const Eigen::ArrayXXf own = samples.middleRows(first, size).cast<float>();
        Eigen::ArrayXd total = Eigen::ArrayXd::Zero(size);
        GenesAtTimes::Column values = GenesAtTimes::Column::Zero();
        for (const auto column : own.colwise()) {
            values.head(size) = column;
            total += column.isNaN().select(0, leastMisfits(normals, values).head(size)).cast<double>();
        }
        samplesGp.segment(first, size) = -total / 2;
    });
}

} // namespace chronoscope::annotation
