#include "core/annotation/anchored/calibration.h"

#include "core/annotation/anchored/placement.h"
#include "core/annotation/posterior.h"
#include "core/annotation/start.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/moderated_t.h"

namespace chronoscope::annotation {
namespace {

constexpr Index maxFolds = 5;
constexpr Index maxSamplesPerFold = 16;

struct LeftOutSample {
    FineCurve curve;
    double atTrueTime = 0;  ///< The curve's value there.
    double logVariance = 0; ///< Mean over genes of ln W there.
};

double meanLogVariance(const GeneCurves& curves, const FloatVector& variances) {
    return mean((curves.weight.array() > 0).select(variances.array().log().cast<double>(), missing).matrix());
}

std::vector<LeftOutSample> placeLeftOut(const Course& course, const std::vector<double>& leftOutTimes,
                                        ModelOptions options, Progress progress) {
    const auto isLeftOut = [&](Index sample) { return std::ranges::binary_search(leftOutTimes, course.times[sample]); };
    const Indices leftOut = indicesWhere(course.values.cols(), isLeftOut);
    const Index stride = (std::ssize(leftOut) + maxSamplesPerFold - 1) / maxSamplesPerFold;
    const Course tested =
        course.only(pick(leftOut, indicesWhere(std::ssize(leftOut), [&](Index i) { return i % stride == 0; })));

    // The folds give one number between them; rough fits give the same.
    options.gp.firstLogStep *= 2;
    options.gp.halvings = 0;
    options.gp.known.clear(); // They have seen the times that are left out.
    options.step.reset();
    const ReferenceModel model = fitReference(course.only(indicesWhere(course.values.cols(), std::not_fn(isLeftOut))),
                                              options, progress.part(0.5));
    const GeneCurves& curves = model.curves;
    const std::vector<Start> starts = startingTimes(curves, Batch(tested.values, curves));

    std::vector<LeftOutSample> samples(starts.size());
    parallelFor(std::ssize(starts), progress.part(0.5), [&](Index i) {
        if (starts[i].beatsChance) {
            const auto placed = placeBatch(model, Batch(tested.values.col(i), curves), {starts[i].time});
            const FineCurve curve(curves.grid, placed.logLikelihood.col(0));
            samples[i] = {curve, curve.at(tested.times[i]),
                          meanLogVariance(curves, curves.grid.interpolate(curves.variance, tested.times[i]))};
        }
    });
    std::erase_if(samples, [](const LeftOutSample& sample) { return sample.curve.times.size() == 0; });
    return samples;
}

/// The mean log posterior of the true times is concave in β, so its slope has one root.
double bestSharpness(const std::vector<LeftOutSample>& samples, Range bracket) {
    constexpr int bisections = 10;
    for (int i = 0; i < bisections; ++i) {
        const double sharpness = std::sqrt(bracket.min * bracket.max);
        double slope = 0;
        for (const auto& sample : samples) {
            slope += sample.atTrueTime - sample.curve.masses(sharpness).dot(sample.curve.values);
        }
        (slope > 0 ? bracket.min : bracket.max) = sharpness;
    }
    return std::sqrt(bracket.min * bracket.max);
}

} // namespace

double calibrateSharpness(const Course& course, const ReferenceModel& model, const ModelOptions& options,
                          Progress progress) {
    // The ends of a line stay in: a sample beyond the fitted times could not be placed right.
    const std::vector<double> times = distinctValues(course.times);
    const Index ends = model.curves.grid.period ? 0 : 1;
    const Index folds = std::min(maxFolds, std::ssize(times) - 2 * ends);
    std::vector<std::vector<LeftOutSample>> ofFold(folds);
    parallelFor(folds, {}, [&](Index fold) {
        std::vector<double> leftOut;
        for (Index i = ends + fold; i < std::ssize(times) - ends; i += folds) {
            leftOut.push_back(times[i]);
        }
        ofFold[fold] = placeLeftOut(course, leftOut, options, progress.part(1 / static_cast<double>(folds)));
    });
    std::vector<LeftOutSample> samples;
    for (auto& fold : ofFold) {
        std::ranges::move(fold, std::back_inserter(samples));
    }
    // Leaving out the only time that saw a transient can fail so badly that no β above zero helps. However alike its
    // genes are, a table is worth a few of them.
    constexpr double leastIndependentGenes = 4;
    const double least = leastIndependentGenes / static_cast<double>((model.curves.weight.array() > 0).count());
    if (samples.empty()) {
        return least;
    }

    // Leaving a time out doubles its gap. The whole reference is surer by as much as its variances are smaller.
    double logExcess = 0;
    for (const auto& sample : samples) {
        logExcess += sample.logVariance / static_cast<double>(samples.size());
    }
    Vector ofWhole(model.curves.grid.size());
    parallelFor(ofWhole.size(), {},
                [&](Index point) { ofWhole[point] = meanLogVariance(model.curves, model.curves.variance.col(point)); });
    logExcess -= ofWhole.mean();
    const double sharpness = bestSharpness(samples, {least, 1}) * std::exp(std::max(logExcess, 0.0) / 2);

    // It rests on few samples, so intervals get the width of Student's t instead of the normal distribution's.
    const double widening = criticalT(0.025, static_cast<double>(samples.size())) / 1.96;
    return std::clamp(sharpness / (widening * widening), least, 1.0);
}

} // namespace chronoscope::annotation
