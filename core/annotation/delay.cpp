#include "core/annotation/delay.h"

#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

/// Each member's time. On a circle they are unwrapped about the first of their batch, so that they can be averaged.
Matrix timesOf(const Annotation& annotation, const TwoGroups& design) {
    Matrix times = Matrix::Constant(1, std::ssize(annotation.placements), missing);
    std::map<Index, double> firstOfBatch;
    for (const TwoGroups::Member& member : design.members) {
        const double time = annotation.placements[member.column].time;
        const double anchor = firstOfBatch.emplace(member.batch, time).first->second;
        times(0, member.column) = anchor + timeDifference(time, anchor, annotation.curves.grid.period);
    }
    return times;
}

/// The variance of each gene's predicted change that comes from not knowing its curve exactly. Errors of the curve a
/// whole gap apart are taken as independent, and nearer ones as cancelling in proportion.
Eigen::ArrayXd curveUncertainty(const Annotation& annotation, const TwoGroups& design, double shift) {
    const GeneCurves& curves = annotation.curves;
    Eigen::ArrayXd latent = Eigen::ArrayXd::Zero(curves.mean.rows());
    for (const TwoGroups::Member& member : design.members) {
        latent +=
            curves.grid.interpolate(curves.variance, annotation.placements[member.column].time).cast<double>().array();
    }
    latent /= static_cast<double>(design.members.size());
    for (Index gene = 0; gene < latent.size(); ++gene) {
        latent[gene] -= curves.fits[gene].noiseVariance;
    }
    const double gap = median(asVector(gapsBetween(distinctValues(annotation.referenceTimes), curves.grid.period)));
    return 2 * latent.max(0) * std::pow(annotation.gain * std::min(std::abs(shift) / gap, 1.0), 2);
}

/// Genes also differ in how strongly the platform or strain shows a change. This is the relative variance at which
/// the genes with the largest predicted changes are, at the median, no more surprising than chance.
double responseVariance(const Eigen::ArrayXd& left, const Eigen::ArrayXd& predicted, const Eigen::ArrayXd& variance) {
    constexpr double medianChiSquare = 0.455;
    constexpr double least = 0.01;
    const double large = quantile(predicted.abs().matrix(), 0.9);
    const Vector needed =
        (predicted.abs() >= large).select((left.square() / medianChiSquare - variance) / predicted.square(), missing);
    return large > 0 ? std::max(median(needed), least) : least;
}

} // namespace

DelayAnalysis separateDelay(const Annotation& annotation, const TwoGroups& design) {
    constexpr double tail = 0.025;
    DelayAnalysis result;
    const GroupFit timing = fitTwoGroups(timesOf(annotation, design), design);
    result.shift = timing.difference[0];
    // Replicates show the scatter, but not an error of the curves that they all share: a twentieth of the shift.
    const double margin = std::hypot(criticalT(tail, timing.degrees[0]) *
                                         std::sqrt(timing.residualVariance[0] * timing.unscaledVariance[0]),
                                     1.96 * result.shift / 20);
    result.interval = {result.shift - margin, result.shift + margin};

    const GroupFit raw = fitTwoGroups(annotation.normalisedSamples, design);
    result.raw = {raw.difference, raw.mean, moderatedTests(raw)};

    const GroupFit left = fitTwoGroups(annotation.unexplained.cast<double>(), design);
    const ModeratedVariances moderated = moderate(left);
    const Eigen::ArrayXd predicted = raw.difference - left.difference;
    Eigen::ArrayXd variance = moderated.variance.cwiseProduct(left.unscaledVariance).array() +
                              curveUncertainty(annotation, design, result.shift);
    variance += responseVariance(left.difference, predicted, variance) * predicted.square();
    result.adjusted = {left.difference, raw.mean, tTests(left.difference, variance.matrix(), moderated.degrees)};
    return result;
}

} // namespace chronoscope::annotation
