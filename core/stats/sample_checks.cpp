#include "core/stats/sample_checks.h"

#include "core/numeric/linear_algebra.h"
#include "core/stats/descriptive.h"

namespace chronoscope {

Matrix sampleCorrelations(const Matrix& logValues) {
    Matrix filled =
        logValues.array().isNaN().select(rowMoments(logValues).mean.replicate(1, logValues.cols()), logValues);
    filled = filled.array().isNaN().select(0, filled);
    filled.rowwise() -= filled.colwise().mean();
    filled.colwise().normalize();
    return product(Form::AtB, filled, filled);
}

std::vector<SampleCheck> checkSamples(const Matrix& correlations, const Indices& groups) {
    constexpr Index fewestToJudge = 5;
    constexpr double farRatio = 4; // In 1 − r, which grows as the square of a distance.
    constexpr double swapRatio = 2.5;
    constexpr double negligible = 1e-3;
    const Index count = correlations.cols();
    std::vector<SampleCheck> checks(count);
    Vector toAny = Vector::Constant(count, missing);
    Vector toOwn = toAny;
    for (Index sample = 0; sample < count; ++sample) {
        SampleCheck& check = checks[sample];
        for (Index other = 0; other < count; ++other) {
            const double r = correlations(other, sample);
            if (other != sample && !std::isnan(r) && !(r <= check.correlation)) {
                check = {.nearest = other, .correlation = r};
            }
            if (other != sample && groups[sample] >= 0 && groups[other] == groups[sample]) {
                toOwn[sample] = std::fmin(toOwn[sample], 1 - r);
            }
        }
        toAny[sample] = 1 - check.correlation;
    }
    // Where samples have replicates, one that has none is expected to be further from the rest.
    const double usual = std::max(median(toAny), negligible);
    const bool replicated = 2 * toOwn.array().isNaN().count() < count;
    for (Index sample = 0; sample < count && count >= fewestToJudge; ++sample) {
        const bool alone = std::isnan(toOwn[sample]);
        if (!(toAny[sample] <= (alone ? 2 : 1) * farRatio * usual) && !(alone && replicated && toAny[sample] < 0.3)) {
            checks[sample].verdict = SampleCheck::Verdict::Outlier;
        } else if (toOwn[sample] > swapRatio * std::max(toAny[sample], usual)) {
            checks[sample].verdict = SampleCheck::Verdict::Swap;
        }
    }
    return checks;
}

} // namespace chronoscope
