#include "core/annotation/anchored/calibration.h"
#include "core/annotation/anchored/placement.h"
#include "core/annotation/methods.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/median_polish.h"

namespace chronoscope::annotation {
namespace {

constexpr auto absent = static_cast<float>(missing);

GeneCurves curvesAt(const GeneCurves& curves, const std::vector<double>& times) {
    GeneCurves atTimes{};
    atTimes.fits = curves.fits;
    atTimes.mean.resize(curves.mean.rows(), std::ssize(times));
    atTimes.variance.resizeLike(atTimes.mean);
    for (Index i = 0; i < std::ssize(times); ++i) {
        atTimes.mean.col(i) = curves.grid.interpolate(curves.mean, times[i]);
        atTimes.variance.col(i) = curves.grid.interpolate(curves.variance, times[i]);
    }
    return atTimes;
}

} // namespace

void placeAnchored(Matrix reference, Matrix samples, const SampleSheet& sheet, const Options& options,
                   Annotation& result, Progress progress) {
    reference.rowwise() -= medianPolish(reference, progress.part(0.05)).columnEffects.transpose();
    const Course course{std::move(reference), result.referenceTimes};
    const ModelOptions modelOptions{result.gp, options.step};
    const ReferenceModel model = fitReference(course, modelOptions, progress.part(0.1));
    result.curves = model.curves;
    noteUnfittedGenes(result);
    const GeneCurves& curves = result.curves;

    Batch batch(samples, curves);
    const std::vector<Start> starts = startingTimes(curves, batch, progress.part(0.05));
    const Indices fitting = notePlacements(starts, sheet, result);
    result.referenceValues = course.values.colwise() - curves.level;
    result.sampleValues.resizeLike(samples);
    result.unexplained.resizeLike(samples);
    for (Index sample = 0; sample < samples.cols(); ++sample) {
        if (!starts[sample].beatsChance) {
            result.sampleValues.col(sample).setConstant(missing);
            result.unexplained.col(sample).setConstant(absent);
        }
    }
    if (!fitting.empty()) {
        if (result.calibrated) {
            progress.advance(0.3);
        } else {
            result.sharpness = calibrateSharpness(course, model, modelOptions, progress.part(0.3));
            result.calibrated = true;
        }
        std::vector<double> times;
        for (const Index sample : fitting) {
            times.push_back(starts[sample].time);
        }
        if (std::ssize(fitting) < batch.size()) {
            batch = Batch(pickColumns(samples, fitting), curves);
        }
        const BatchPlacement placed =
            placeBatch(model, batch, std::move(times), pickColumns(result.logPrior, fitting) / result.sharpness,
                       progress.part(0.45));
        const float gain = placed.fit.platform().gain;
        result.gain = gain;
        parallelFor(batch.size(), progress.part(0), [&](Index i) {
            const Index sample = fitting[i];
            result.logLikelihood.col(sample) = placed.logLikelihood.col(i);
            const double time = result.placements[sample].time = curves.grid.peak(result.belief(sample));
            const FloatVector before = curves.grid.interpolate(curves.mean, placed.times[i]);
            const FloatVector moved = curves.grid.interpolate(curves.mean, time) - before;
            const auto wherePresent = [&](const FloatVector& values) -> FloatVector {
                return (batch.present.col(i).array() > 0).select(values, absent);
            };
            result.sampleValues.col(sample) =
                wherePresent(before + placed.fit.adjusted(i).residuals / gain).cast<double>();
            result.unexplained.col(sample) = wherePresent(placed.fit.residuals().col(i) - gain * moved);
        });
    }
    result.normalisedSamples = medianPolish(std::move(samples), progress.part(0.05)).residuals;
    result.flat =
        FlatComparison(result.referenceValues, result.sampleValues, curvesAt(curves, distinctValues(course.times)));
}

} // namespace chronoscope::annotation
