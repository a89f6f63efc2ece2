#include "core/annotation/methods.h"
#include "core/annotation/refusal.h"
#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/median_polish.h"

#include <numbers>

namespace chronoscope::annotation {
namespace {

/// Sums the listed genes' Gaussian log densities. Expanding the square turns the sum over genes into three products.
Matrix gaussianCurves(const GpFit& fit, const Matrix& samples, const Indices& genes, Progress progress) {
    const Matrix mean = pickColumns(fit.mean, genes);
    const Matrix precision = pickColumns(fit.variance, genes).cwiseInverse();
    const Matrix linear = mean.cwiseProduct(precision);
    const Matrix constant = (2 * std::numbers::pi / precision.array()).log() + mean.array() * linear.array();
    Matrix curves(mean.rows(), samples.cols());
    parallelBlocks(samples.cols(), 16, progress, [&](Index first, Index size) {
        const Matrix block = pickRows(samples.middleCols(first, size), genes);
        const Matrix present = (!block.array().isNaN()).cast<double>();
        const Matrix values = block.array().isNaN().select(0, block);
        curves.middleCols(first, size) =
            product(Form::AB, linear, values) -
            (product(Form::AB, precision, values.cwiseAbs2()) + product(Form::AB, constant, present)) / 2;
    });
    return curves;
}

/// Polishing a batch by itself takes its median for the reference's. That holds only if the batch's median lies in
/// the middle half of the reference, and its bulk spans at least half of the reference's.
std::optional<Range> partialCoverage(const Vector& batchTimes, const Vector& referenceTimes) {
    const auto bulk = [](const Vector& times) { return Range{quantile(times, 0.1), quantile(times, 0.9)}; };
    const double middle = median(batchTimes);
    if (middle < quantile(referenceTimes, 0.25) || middle > quantile(referenceTimes, 0.75) ||
        bulk(batchTimes).width() < bulk(referenceTimes).width() / 2) {
        return bulk(batchTimes);
    }
    return std::nullopt;
}

/// Applies both gene filters, and returns the genes that pass.
Indices dropFlatGenes(Annotation& result) {
    Indices used;
    for (Index gene = 0; gene < result.sampleValues.rows(); ++gene) {
        GeneFate& fate = result.choice.fates[result.choice.referenceRows[gene]];
        if (fate != GeneFate::Used) {
            continue;
        }
        if (result.flat.flatInReference(gene)) {
            fate = GeneFate::FlatInReference;
        } else if (result.flat.flatInSamples(gene)) {
            fate = GeneFate::FlatInSamples;
        } else {
            used.push_back(gene);
        }
    }
    if (std::ssize(used) < minGenes) {
        throw Refusal(Refusal::Cause::TooFewChangingGenes, std::ssize(used));
    }
    return used;
}

} // namespace

void placePolished(Matrix reference, Matrix samples, const SampleSheet& sheet, const Options& options,
                   Annotation& result, Progress progress) {
    if (samples.cols() < minBatchToPolish) {
        throw Refusal(Refusal::Cause::BatchTooSmall, samples.cols());
    }
    Vector level = rowMoments(reference).mean;
    result.referenceValues = medianPolish(std::move(reference), progress.part(0.1)).residuals;
    level -= rowMoments(result.referenceValues).mean;
    const ReplicateSummary course(result.referenceValues, result.referenceTimes);

    constexpr Index stepsPerGap = 4;
    TimeGrid grid = options.step ? TimeGrid::stepping(course.times, options.period, *options.step)
                                 : TimeGrid::subdividing(course.times, options.period, stepsPerGap);
    std::vector<double> wanted = grid.points;
    wanted.append_range(course.times);
    const GpFit both = fitGps(course, result.gp, wanted, progress.part(0.5));
    const auto rowsOf = [&](Index first, Index count) {
        return GpFit{both.genes, both.mean.middleRows(first, count), both.variance.middleRows(first, count)};
    };
    const GpFit onGrid = rowsOf(0, grid.size());
    const GeneCurves atTimes(level, {course.times, options.period}, rowsOf(grid.size(), std::ssize(course.times)));
    result.curves = GeneCurves(level, std::move(grid), onGrid);
    noteUnfittedGenes(result);

    const std::vector<Start> starts = startingTimes(result.curves, Batch(samples, result.curves), progress.part(0.1));
    const Indices fitting = notePlacements(starts, sheet, result);
    result.sampleValues = medianPolish(std::move(samples), progress.part(0.2)).residuals;
    result.normalisedSamples = result.sampleValues;
    result.flat = FlatComparison(result.referenceValues, result.sampleValues, atTimes);

    if (options.method == Method::Nearest) {
        result.neighbours =
            nearestNeighbours(result.referenceValues, result.referenceTimes, result.sampleValues, progress.part(0.1));
        for (const Index sample : fitting) {
            result.placements[sample].time = result.neighbours.times[sample];
        }
    } else {
        const Matrix curves = gaussianCurves(onGrid, result.sampleValues, dropFlatGenes(result), progress.part(0.1));
        for (const Index sample : fitting) {
            Index top = 0;
            result.logLikelihood.col(sample) = curves.col(sample);
            result.belief(sample).maxCoeff(&top);
            result.placements[sample].time = wrapTime(result.curves.grid.points[top], options.period);
        }
    }
    Vector startTimes(std::ssize(starts));
    std::ranges::transform(starts, startTimes.begin(),
                           [](const Start& start) { return start.beatsChance ? start.time : missing; });
    result.partialCoverage = partialCoverage(startTimes, asVector(result.referenceTimes));
}

} // namespace chronoscope::annotation
