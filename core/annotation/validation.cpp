#include "core/annotation/validation.h"

#include "core/annotation/methods.h"
#include "core/annotation/refusal.h"
#include "core/numeric/parallel.h"
#include "core/numeric/random.h"
#include "core/stats/descriptive.h"

#include <numbers>

namespace chronoscope::annotation {
namespace {

struct HoldOut {
    Trial trial;
    Indices samples; ///< Ascending positions among the timed samples.
};

ExpressionTable columnsOf(const ExpressionTable& table, const Indices& columns) {
    return {table.genes, pick(table.samples, columns), pickColumns(table.values, columns)};
}

/// By their labels where these name cultures that run through the course; otherwise by their order at each time.
std::vector<Indices> replicatesOf(const SampleSheet& sheet, const std::vector<double>& times) {
    std::map<std::string, Indices> byLabel;
    std::map<double, std::size_t> seen;
    std::vector<Indices> byOrder;
    for (Index sample = 0; sample < std::ssize(times); ++sample) {
        byLabel[sheet.records[sample].replicate].push_back(sample);
        const std::size_t turn = seen[times[sample]]++;
        byOrder.resize(std::max(byOrder.size(), turn + 1));
        byOrder[turn].push_back(sample);
    }
    if (byLabel.size() > 1 && byLabel.size() <= byOrder.size()) {
        byOrder.clear();
        std::ranges::transform(byLabel, std::back_inserter(byOrder), [](const auto& entry) { return entry.second; });
    }
    return byOrder.size() > 1 ? byOrder : std::vector<Indices>();
}

std::vector<HoldOut> holdOutsOf(const SampleSheet& sheet, const std::vector<double>& times, bool cyclic) {
    constexpr std::size_t mostReplicates = 8;
    const std::vector<double> distinct = distinctValues(times);
    std::vector<HoldOut> holdOuts;
    for (const Trial trial : {Trial::AlternateTimes, Trial::OtherTimes}) {
        holdOuts.push_back({trial, indicesWhere(std::ssize(times), [&](Index sample) {
                                const Index position =
                                    std::ranges::lower_bound(distinct, times[sample]) - distinct.begin();
                                const bool isEnd = !cyclic && (position == 0 || position + 1 == std::ssize(distinct));
                                return !isEnd && (position % 2 == 1) == (trial == Trial::AlternateTimes);
                            })});
    }
    for (Indices& replicate : replicatesOf(sheet, times)) {
        if (holdOuts.size() < 2 + mostReplicates) {
            holdOuts.push_back({Trial::Replicate, std::move(replicate)});
        }
    }
    std::erase_if(holdOuts, [](const HoldOut& holdOut) { return holdOut.samples.empty(); });
    return holdOuts;
}

void record(Trial trial, const Annotation& placed, const Dataset& samples, std::vector<TrialSample>& into) {
    const std::optional<double> period = placed.curves.grid.period;
    for (std::size_t i = 0; i < placed.placements.size(); ++i) {
        const Placement& placement = placed.placements[i];
        const double truth = wrapTime(samples.sheet.records[i].time, period);
        into.push_back(
            {trial, samples.table.samples[i], truth, placement, timeDifference(placement.time, truth, period)});
    }
}

/// The paper's noise study: five samples at each of 41 times, drawn from the genes' predictive distributions, but for
/// a share of the genes, which are drawn from their distribution over the whole course.
std::pair<ExpressionTable, SampleSheet> drawSamples(const Annotation& whole, const ExpressionTable& reference,
                                                    double noisyShare, std::uint64_t seed) {
    constexpr Index steps = 40;
    constexpr Index copies = 5;
    constexpr Index count = (steps + 1) * copies;
    const GeneCurves& curves = whole.curves;
    const Index genes = curves.mean.rows();
    const RowMoments flat = rowMoments(whole.referenceValues);
    const Indices lottery = Random(seed).permutation(genes);
    const double span = curves.grid.period.value_or(curves.grid.points.back() - curves.grid.points.front());

    ExpressionTable table{pick(reference.genes, whole.choice.referenceRows), std::vector<std::string>(count),
                          Matrix(genes, count)};
    SampleSheet sheet{std::vector<SampleRecord>(count)};
    parallelFor(count, {}, [&](Index sample) {
        const Index step = sample / copies;
        const double time = curves.grid.points.front() + span * static_cast<double>(step) / steps;
        const FloatVector mean = curves.grid.interpolate(curves.mean, time);
        const FloatVector variance = curves.grid.interpolate(curves.variance, time);
        Random random(seed, 1 + sample);
        for (Index gene = 0; gene < genes; ++gene) {
            const bool noisy = static_cast<double>(lottery[gene]) < noisyShare * static_cast<double>(genes);
            table.values(gene, sample) =
                curves.level[gene] + (noisy ? random.normal(flat.mean[gene], std::sqrt(flat.variance[gene]))
                                            : random.normal(mean[gene], std::sqrt(variance[gene])));
        }
        table.samples[sample] = "simulated-" + std::to_string(sample + 1);
        sheet.records[sample].time = time;
    });
    return {std::move(table), std::move(sheet)};
}

GeneCheck checkGenes(const Annotation& whole, const GpOptions& options, Progress progress) {
    constexpr Index partsPerGap = 8; // A short length scale bends between the times.
    const ReplicateSummary course(whole.referenceValues, whole.referenceTimes);
    TimeGrid grid = TimeGrid::subdividing(course.times, options.kernel.period, partsPerGap);
    const GpFit fit = fitGps(course, options, grid.points, progress);
    const Indices ownTimes = indicesWhere(grid.size(), [](Index point) { return point % partsPerGap == 0; });
    return {GeneCurves(whole.curves.level, std::move(grid), fit),
            leaveOneTimeOut(course, {fit.genes, pickRows(fit.mean, ownTimes), pickRows(fit.variance, ownTimes)})};
}

} // namespace

Vector leaveOneTimeOut(const ReplicateSummary& course, const GpFit& atTimes) {
    constexpr double twoPi = 2 * std::numbers::pi;
    Vector scores(course.genes());
    for (Index gene = 0; gene < course.genes(); ++gene) {
        const double noise = atTimes.genes[gene].noiseVariance;
        double total = -course.withinSquares[gene] / (2 * noise);
        double times = 0;
        for (Index time = 0; time < std::ssize(course.times); ++time) {
            if (const double root = course.rootCounts(gene, time); root > 0) {
                // Taking a time's own mean out of the posterior scales its misfit and its variance by the leverage.
                const double leverage = root * root * (atTimes.variance(time, gene) / noise - 1);
                const double variance = noise / std::max(1 - leverage, 1e-12);
                const double misfit =
                    (course.scaledMeans(gene, time) - root * atTimes.mean(time, gene)) * variance / noise;
                total -= (std::log(twoPi * variance) + misfit * misfit / variance +
                          (root * root - 1) * std::log(twoPi * noise)) /
                         2;
                ++times;
            }
        }
        scores[gene] = total / times;
    }
    return scores;
}

Validation validate(const Dataset& reference, const Options& options, const Operons* operons, const GeneNames* names,
                    std::uint64_t seed, Progress progress) {
    const auto place = [&](const Dataset& course, const Dataset& samples, double share, const SavedFit* fit = nullptr) {
        return annotate(course, samples, options, operons, names, progress.part(share), fit);
    };
    Validation result{
        place(reference,
              {reference.table, {std::vector<SampleRecord>(reference.sheet.records.size())}, reference.scale}, 0.08)};
    const Annotation& whole = result.whole;
    const std::vector<double> recorded = reference.sheet.times();
    const Indices timed = indicesWhere(std::ssize(recorded), [&](Index i) { return !std::isnan(recorded[i]); });
    const auto sheetOf = [&](const Indices& columns) {
        SampleSheet sheet;
        for (const Index column : columns) {
            sheet.records.push_back({.time = recorded[column], .replicate = reference.sheet.records[column].replicate});
        }
        return sheet;
    };

    const std::vector<HoldOut> holdOuts = holdOutsOf(sheetOf(timed), whole.referenceTimes, options.period.has_value());
    for (const HoldOut& holdOut : holdOuts) {
        const Indices out = pick(timed, holdOut.samples);
        Indices in;
        std::ranges::set_difference(timed, out, std::back_inserter(in));
        const ExpressionTable kept = columnsOf(reference.table, in);
        const ExpressionTable left = columnsOf(reference.table, out);
        const Dataset samples{left, sheetOf(out), reference.scale};
        const double share = 0.27 / static_cast<double>(holdOuts.size());
        try {
            Annotation placed = place({kept, sheetOf(in), reference.scale}, samples, share);
            record(holdOut.trial, placed, samples, result.samples);
            if (result.heldOutRows.empty()) {
                result.heldOutFlat = std::move(placed.flat);
                result.heldOutRows = std::move(placed.choice.referenceRows);
            }
        } catch (const Refusal&) {
            progress.advance(share); // What is left of the reference is too small for this trial.
        }
    }

    const SavedFit fit = savedFitOf(whole, reference);
    for (const auto& [trial, share] : {std::pair{Trial::NoNoise, 0.0}, {Trial::Noise20, 0.2}, {Trial::Noise30, 0.3}}) {
        const auto drawn = drawSamples(whole, reference.table, share, seed);
        const Dataset samples{drawn.first, drawn.second, Scale::Log};
        record(trial, place(reference, samples, 0.2, &fit), samples, result.samples);
    }

    constexpr double loosening = 20;
    GpOptions loose = whole.gp;
    loose.lengthScale = {loose.lengthScale.min / loosening, loose.lengthScale.max * loosening};
    result.bounded = checkGenes(whole, whole.gp, progress.part(0.02));
    result.unbounded = checkGenes(whole, loose, progress.part(0.03));
    return result;
}

} // namespace chronoscope::annotation
