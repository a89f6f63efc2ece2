#include "core/annotation/annotation.h"

#include "core/annotation/methods.h"
#include "core/annotation/refusal.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/scale.h"

#include <numbers>
#include <numeric>

namespace chronoscope::annotation {
namespace {

/// Wraps the times, and takes those less than a ten-thousandth of the course apart for one: they differ by rounding,
/// and curves over so short a gap would be numerical noise.
std::vector<double> tidyTimes(std::vector<double> times, std::optional<double> period) {
    for (double& time : times) {
        time = wrapTime(time, period);
    }
    const double resolution = 1e-4 * period.value_or(quantile(asVector(times), 1) - quantile(asVector(times), 0));
    double anchor = missing;
    for (const Index sample : ascendingOrder(asVector(times))) {
        anchor = times[sample] - anchor <= resolution ? anchor : times[sample];
        times[sample] = anchor;
    }
    return times;
}

void checkDesign(const std::vector<double>& times, const Options& options) {
    if (std::ssize(times) < minReferenceTimes) {
        throw Refusal(Refusal::Cause::TooFewTimes, std::ssize(times));
    }
    if (std::ssize(times) > maxReferenceTimes) {
        throw Refusal(Refusal::Cause::TooManyTimes, std::ssize(times));
    }
    if (options.step) {
        const double steps = options.period.value_or(times.back() - times.front()) / *options.step;
        if (steps >= maxGridPoints) {
            throw Refusal(Refusal::Cause::StepTooFine, static_cast<Index>(std::min(steps, 1e15)) + 1);
        }
        if (steps < minReferenceTimes) {
            throw Refusal(Refusal::Cause::StepTooCoarse, static_cast<Index>(steps));
        }
    }
}

/// The smallest gap that says how fast genes may change. Where replicates were harvested minutes apart, tiny gaps lie
/// between the real ones all along the course, and curves that short would thread every point's noise.
double smallestRealGap(const std::vector<double>& gaps) {
    constexpr double dwarfed = 4;
    std::vector<double> tiny;
    int clusters = 0;
    bool inCluster = false;
    for (auto gap = gaps.begin() + 1; gap + 1 < gaps.end(); ++gap) {
        const bool isTiny =
            dwarfed * *gap < std::min(*std::max_element(gaps.begin(), gap), *std::max_element(gap + 1, gaps.end()));
        clusters += isTiny && !inCluster ? 1 : 0;
        inCluster = isTiny;
        tiny.push_back(isTiny ? *gap : missing);
    }
    const double floor = clusters > 1 ? dwarfed * median(asVector(tiny)) : 0;
    return std::ranges::min(gaps, {}, [&](double gap) { return std::pair(gap < floor, gap); });
}

GpOptions gpOptionsFor(const std::vector<double>& times, const Options& options) {
    const Range natural{smallestRealGap(gapsBetween(times, options.period)),
                        options.period.value_or(times.back() - times.front())};
    GpOptions gp{{.period = options.period}, options.lengthScale.value_or(natural)};
    if (options.method == Method::Anchored) {
        gp.kernel.level = 1;
    } else {
        gp.noiseRatio = {1e-6, 1e4}; // The paper sets no bounds; beyond these the likelihood no longer changes.
    }
    return gp;
}

bool dividesByLength(const Dataset& data) {
    return data.scale != Scale::Counts || !data.table.lengths.empty();
}

/// Counts are divided by the genes' lengths only if the other table's can be too.
Normaliser normaliserBeside(const Dataset& data, const Dataset& other) {
    return dividesByLength(other) ? Normaliser(data) : Normaliser(data.table.values, data.scale);
}

SavedFit::Basis basisOf(const Annotation& result, Scale scale) {
    return {scale, result.referenceTimes, result.gp.kernel.period, result.gp.lengthScale};
}

bool liesAtEdge(double time, const std::vector<double>& times) {
    return time < std::midpoint(times[0], times[1]) || time > std::midpoint(times.back(), times[times.size() - 2]);
}

void addIntervalsAndFlags(Annotation& result, const std::vector<double>& times) {
    const std::optional<double> period = result.curves.grid.period;
    parallelFor(std::ssize(result.placements), {}, [&](Index sample) {
        Placement& placement = result.placements[sample];
        if (result.hasCurve(sample)) {
            const Posterior posterior = result.posterior(sample);
            const Range bounds = posterior.interval();
            const double top = posterior.curve().unwrap(placement.time);
            const bool wholeCycle = period && bounds.width() >= 0.99 * *period; // Wrapped, it would look empty.
            placement.interval = wholeCycle ? Range{0, *period}
                                            : Range{wrapTime(std::min(bounds.min, top), period),
                                                    wrapTime(std::max(bounds.max, top), period)};
            placement.rivalTime = posterior.rivalTime().value_or(missing);
        }
        if (!period && liesAtEdge(placement.time, times)) {
            placement.flag = Flag::Edge;
        } else if (!std::isnan(placement.rivalTime)) {
            placement.flag = Flag::TwoPeaks;
        }
    });
}

} // namespace

void noteUnfittedGenes(Annotation& result) {
    Index fitted = 0;
    for (std::size_t gene = 0; gene < result.curves.fits.size(); ++gene) {
        const FitStatus status = result.curves.fits[gene].status;
        if (status == FitStatus::Fitted) {
            ++fitted;
        } else {
            result.choice.fates[result.choice.referenceRows[gene]] =
                status == FitStatus::Constant ? GeneFate::Constant : GeneFate::TooFewTimes;
        }
    }
    if (fitted < minGenes) {
        throw Refusal(Refusal::Cause::TooFewChangingGenes, fitted);
    }
}

Indices notePlacements(const std::vector<Start>& starts, const SampleSheet& sheet, Annotation& result) {
    result.logLikelihood = Matrix::Constant(result.curves.grid.size(), std::ssize(starts), missing);
    const TimeGrid& grid = result.curves.grid;
    result.logPrior = Matrix::NullaryExpr(grid.size(), std::ssize(starts), [&](Index point, Index sample) {
        const SampleRecord& record = sheet.records[sample];
        const double z = timeDifference(grid.points[point], record.priorTime, grid.period) / record.priorSpread;
        return std::isnan(z) ? 0 : -z * z / 2;
    });
    for (const Start& start : starts) {
        result.placements.push_back(
            {.correlation = start.correlation, .flag = start.beatsChance ? Flag::None : Flag::NoFit});
    }
    return indicesWhere(std::ssize(starts), [&](Index sample) { return starts[sample].beatsChance; });
}

Annotation annotate(const Dataset& reference, const Dataset& samples, const Options& options, const Operons* operons,
                    const GeneNames* names, Progress progress, const SavedFit* saved) {
    const std::vector<double> recorded = reference.sheet.times();
    const Indices timed = indicesWhere(std::ssize(recorded), [&](Index i) { return !std::isnan(recorded[i]); });
    Annotation result;
    result.referenceTimes = tidyTimes(pick(recorded, timed), options.period);
    const std::vector<double> times = distinctValues(result.referenceTimes);
    checkDesign(times, options);
    result.gp = gpOptionsFor(times, options);
    result.choice = chooseGenes(reference, samples.table, {operons, names, options.minExpression});

    if (saved != nullptr && options.method == Method::Anchored && saved->basis == basisOf(result, reference.scale) &&
        (reference.table.lengths.empty() || dividesByLength(samples))) {
        for (const Index row : result.choice.referenceRows) {
            result.gp.known.push_back({saved->shapes(row, 0), saved->shapes(row, 1)});
        }
        result.calibrated = saved->modelledRows == result.choice.referenceRows;
        result.sharpness = result.calibrated ? saved->sharpness : result.sharpness;
    }

    const double base = options.method == Method::Anchored ? 2 : std::numbers::e;
    Matrix referenceLogs =
        pickColumns(normaliserBeside(reference, samples).logarithms(result.choice.referenceRows, base), timed);
    Matrix sampleLogs = normaliserBeside(samples, reference).logarithms(result.choice.sampleRows, base);
    if (options.method == Method::Anchored) {
        placeAnchored(std::move(referenceLogs), std::move(sampleLogs), samples.sheet, options, result, progress);
    } else {
        placePolished(std::move(referenceLogs), std::move(sampleLogs), samples.sheet, options, result, progress);
    }
    addIntervalsAndFlags(result, times);
    return result;
}

SavedFit fitForSaving(const Dataset& reference, const Options& options, const Operons* operons, const GeneNames* names,
                      Progress progress) {
    Options anchored = options;
    anchored.method = Method::Anchored;
    return savedFitOf(annotate(reference, reference, anchored, operons, names, progress), reference);
}

SavedFit savedFitOf(const Annotation& own, const Dataset& reference) {
    SavedFit fit{basisOf(own, reference.scale), Matrix::Constant(reference.table.values.rows(), 2, missing),
                 own.calibrated ? own.choice.referenceRows : Indices(), own.sharpness};
    for (std::size_t gene = 0; gene < own.curves.fits.size(); ++gene) {
        fit.shapes.row(own.choice.referenceRows[gene]) << own.curves.fits[gene].lengthScale,
            own.curves.fits[gene].noiseRatio;
    }
    return fit;
}

} // namespace chronoscope::annotation
