#include "core/annotation/anchored/placement.h"

#include "core/annotation/anchored/sample_curve.h"
#include "core/numeric/parallel.h"

namespace chronoscope::annotation {

BatchPlacement placeBatch(const ReferenceModel& model, const Batch& batch, std::vector<double> times,
                          const Matrix& logPriors, Progress progress) {
    // Offsets estimated while the times are still rough would absorb the error that all samples share.
    constexpr int roundsWithoutOffsets = 2;
    const int rounds = roundsWithoutOffsets + (batch.size() > 1 ? 1 : 0);
    constexpr Index refinedInLastRound = 6; // Enough for the interval, and for a second peak.
    const TimeGrid& grid = model.curves.grid;

    BatchFit fit(model, batch);
    BatchPlacement placement;
    for (int round = 0; round < rounds; ++round) {
        const Progress share = progress.part(1.0 / rounds);
        fit.update(times, round < roundsWithoutOffsets ? BatchFit::Offsets::Ignored : BatchFit::Offsets::Estimated,
                   share.part(0.2));

        const bool last = round == rounds - 1;
        const CurveScorer scorer(model, fit.platform(), last ? refinedInLastRound : 1);
        if (last) {
            placement = {Matrix(grid.size(), batch.size()), fit.residuals(),
                         FloatMatrix(batch.values.rows(), batch.size()), times, fit.platform()};
        }
        parallelFor(batch.size(), share.part(0.8), [&](Index sample) {
            const BatchFit::Adjusted adjusted = fit.adjusted(sample);
            const Vector logPrior = logPriors.size() == 0 ? Vector::Zero(grid.size()) : Vector(logPriors.col(sample));
            const Vector curve = scorer.logLikelihood(adjusted, batch.present.col(sample), logPrior);
            times[sample] = grid.peak(curve + logPrior);
            if (last) {
                placement.logLikelihood.col(sample) = curve;
                placement.ownResiduals.col(sample) = adjusted.residuals;
            }
        });
    }
    return placement;
}

} // namespace chronoscope::annotation
