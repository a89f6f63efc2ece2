#include "core/annotation/anchored/placement.h"

#include "core/annotation/anchored/sample_curve.h"
#include "core/numeric/parallel.h"

namespace chronoscope::annotation {

BatchPlacement placeBatch(const ReferenceModel& model, const Batch& batch, std::vector<double> times,
                          const Matrix& logPriors, Progress progress) {
    const TimeGrid& grid = model.curves.grid;
    BatchFit fit(model, batch);
    const auto round = [&](BatchFit::Offsets offsets, double share, const auto& score) {
        fit.update(times, offsets, progress.part(share / 4));
        const CurveScorer scorer(model, fit.platform(), batch.size());
        parallelFor(batch.size(), progress.part(share * 3 / 4), [&](Index i) {
            const Vector logPrior = logPriors.size() == 0 ? Vector::Zero(grid.size()) : Vector(logPriors.col(i));
            score(scorer, CurveScorer::Sample{fit.adjusted(i), batch.present.col(i), logPrior}, i);
        });
    };

    // Offsets estimated while the times are still rough would absorb the error that all samples share.
    Matrix beliefs(grid.size(), batch.size());
    round(BatchFit::Offsets::Ignored, 0.15, [&](const CurveScorer& scorer, const auto& sample, Index i) {
        beliefs.col(i) = scorer.survey(sample);
        times[i] = grid.peak(beliefs.col(i));
    });
    const bool sharesOffsets = batch.size() > 1;
    if (sharesOffsets) {
        round(BatchFit::Offsets::Ignored, 0.2, [&](const CurveScorer& scorer, const auto& sample, Index i) {
            times[i] = grid.peak(scorer.revisit(sample, beliefs.col(i)));
        });
    }
    Matrix logLikelihood(grid.size(), batch.size());
    FloatMatrix ownResiduals(batch.values.rows(), batch.size());
    round(sharesOffsets ? BatchFit::Offsets::Estimated : BatchFit::Offsets::Ignored, sharesOffsets ? 0.65 : 0.85,
          [&](const CurveScorer& scorer, const auto& sample, Index i) {
              logLikelihood.col(i) = scorer.logLikelihood(sample);
              ownResiduals.col(i) = sample.adjusted.residuals;
          });
    const Platform platform = fit.platform();
    return {std::move(logLikelihood), std::move(fit).residuals(), std::move(ownResiduals), std::move(times), platform};
}

} // namespace chronoscope::annotation
