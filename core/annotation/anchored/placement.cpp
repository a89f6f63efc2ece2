#include "core/annotation/anchored/placement.h"

#include "core/annotation/anchored/sample_curve.h"

namespace chronoscope::annotation {

BatchPlacement placeBatch(const ReferenceModel& model, const Batch& batch, std::vector<double> times,
                          const Matrix& logPriors, Progress progress) {
    const TimeGrid& grid = model.curves.grid;
    BatchFit fit(model, batch);
    const Matrix priors = logPriors.size() == 0 ? Matrix::Zero(grid.size(), batch.size()) : logPriors;
    const auto refitted = [&](BatchFit::Offsets offsets, double share) {
        fit.update(times, offsets, progress.part(share));
        return CurveScorer(model, fit, times, priors);
    };
    const auto moveTo = [&](const Matrix& beliefs) {
        for (Index i = 0; i < batch.size(); ++i) {
            times[i] = grid.peak(beliefs.col(i));
        }
    };

    // Offsets estimated while the times are still rough would absorb the error that all samples share.
    const Matrix beliefs = refitted(BatchFit::Offsets::Ignored, 0.05).survey(progress.part(0.1));
    moveTo(beliefs);
    const bool sharesOffsets = batch.size() > 1;
    if (sharesOffsets) {
        moveTo(refitted(BatchFit::Offsets::Ignored, 0.05).revisit(beliefs, progress.part(0.15)));
    }
    Matrix logLikelihood = refitted(sharesOffsets ? BatchFit::Offsets::Estimated : BatchFit::Offsets::Ignored, 0.1)
                               .logLikelihood(beliefs, progress.part(sharesOffsets ? 0.55 : 0.75));
    return {std::move(logLikelihood), std::move(times), std::move(fit)};
}

} // namespace chronoscope::annotation
