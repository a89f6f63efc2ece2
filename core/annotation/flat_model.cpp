#include "core/annotation/flat_model.h"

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

    parallelBlocks(reference.rows(), 128, {}, [&](Index first, Index size) {
        const Eigen::ArrayXXf mean = atTimes.mean.middleRows(first, size);
        const Eigen::ArrayXXf precision = atTimes.variance.middleRows(first, size).cwiseInverse();
        const Eigen::ArrayXXf logNormalisers = (static_cast<float>(twoPi) / precision).log();
        Eigen::ArrayXd total = Eigen::ArrayXd::Zero(size);
        Eigen::ArrayXf value(size);
        Eigen::ArrayXf least(size);
        for (Index sample = 0; sample < samples.cols(); ++sample) {
            value = samples.col(sample).segment(first, size).cast<float>();
            least.setConstant(std::numeric_limits<float>::infinity());
            for (Index time = 0; time < mean.cols(); ++time) {
                least = least.min(logNormalisers.col(time) + (value - mean.col(time)).square() * precision.col(time));
            }
            total += value.isNaN().select(0, least).cast<double>();
        }
        samplesGp.segment(first, size) = -total / 2;
    });
}

} // namespace chronoscope::annotation
