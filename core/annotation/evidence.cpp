#include "core/annotation/evidence.h"

#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

Indices largest(const Vector& scores, Index count) {
    Indices genes = indicesWhere(scores.size(), [&](Index gene) { return scores[gene] > 0; });
    count = std::min(count, std::ssize(genes));
    std::ranges::partial_sort(genes, genes.begin() + count, {},
                              [&](Index gene) { return std::pair(-scores[gene], gene); });
    return {genes.begin(), genes.begin() + count};
}

} // namespace

Explainer::Explainer(const Annotation& annotation) : annotation_(annotation) {
    RowMoments moments = rowMoments(annotation.curves.mean.cast<double>());
    centre_ = std::move(moments.mean);
    swing_ = std::move(moments.variance);
    for (Index gene = 0; gene < centre_.size(); ++gene) {
        if (annotation.choice.fates[annotation.choice.referenceRows[gene]] != GeneFate::Used) {
            centre_[gene] = missing;
        }
    }
}

Evidence Explainer::explain(Index sample) const {
    constexpr Index listLength = 12;
    constexpr double medianChiSquare = 0.455;
    constexpr double fitting = 2; // Standard deviations.
    const double time = annotation_.placements[sample].time;
    if (std::isnan(time)) {
        return {};
    }
    const GeneCurves& curves = annotation_.curves;
    Evidence evidence{centre_.array().isNaN().select(missing, annotation_.sampleValues.col(sample)),
                      curves.grid.interpolate(curves.mean, time).cast<double>()};
    const Eigen::ArrayXd misfit = evidence.observed - evidence.expected;

    // Another platform adds noise of its own: as much as makes the typical gene typical.
    Eigen::ArrayXd variance = curves.grid.interpolate(curves.variance, time).cast<double>();
    variance += std::max(0.0, median((misfit.square() / medianChiSquare - variance).matrix()));
    evidence.deviation = misfit / variance.sqrt();
    evidence.support =
        ((evidence.observed - centre_).array().square() + swing_.array() - misfit.square()) / (2 * variance);

    const Eigen::ArrayXd distance = evidence.deviation.array().abs();
    evidence.drivers = largest((distance < fitting).select(evidence.support, 0), listLength);
    evidence.dissenters = largest(distance - fitting, listLength);
    return evidence;
}

std::vector<Finding> findEvidence(const Explainer& explainer, Index samples, Progress progress) {
    std::vector<std::vector<Finding>> ofSample(samples);
    parallelFor(std::ssize(ofSample), progress, [&](Index sample) {
        const Evidence evidence = explainer.explain(sample);
        for (const bool disagrees : {false, true}) {
            for (const Index gene : disagrees ? evidence.dissenters : evidence.drivers) {
                ofSample[sample].push_back({sample, gene, disagrees, evidence.observed[gene], evidence.expected[gene],
                                            evidence.deviation[gene], evidence.support[gene]});
            }
        }
    });
    std::vector<Finding> all;
    for (const auto& findings : ofSample) {
        all.append_range(findings);
    }
    return all;
}

} // namespace chronoscope::annotation
