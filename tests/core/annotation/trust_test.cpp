#include "core/analyses/columns.h"
#include "core/analyses/factors.h"
#include "core/annotation/delay.h"
#include "core/annotation/evidence.h"
#include "core/annotation/growth.h"
#include "core/annotation/labels.h"
#include "core/annotation/validation.h"
#include "core/simulation/growth.h"
#include "core/stats/descriptive.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <Eigen/Cholesky>

namespace chronoscope::tests {
namespace {

using Instrument = simulation::CultureOptions::Platform;

annotation::DelayAnalysis delayOf(const simulation::Culture& culture, std::vector<std::string>* genes = nullptr) {
    const auto& records = culture.sampleSheet.records;
    const auto placed = annotateCulture(culture);
    if (genes != nullptr) {
        *genes = pick(culture.reference.genes, placed.choice.referenceRows);
    }
    return annotation::separateDelay(placed, designFor(textsOf(records, &SampleRecord::condition).values, "wild-type",
                                                       "mutant", textsOf(records, [](const SampleRecord& record) {
                                                                     return std::to_string(record.time);
                                                                 }).values));
}

/// Genes that follow the time of day, sampled over two days.
simulation::Culture rhythmicCulture(const std::vector<double>& sampleHours) {
    Random random(12);
    const Matrix waves = normalMatrix(400, 2, random);
    const Vector levels = 8 + 2 * normalMatrix(400, 1, random).array();
    const auto measure = [&](const std::vector<double>& hours, ExpressionTable& table, SampleSheet& sheet) {
        table = {textsOf(allIndices(400), [](Index i) { return std::to_string(i); }).values,
                 std::vector<std::string>(hours.size()), 0.4 * normalMatrix(400, std::ssize(hours), random)};
        for (Index i = 0; i < std::ssize(hours); ++i) {
            const double angle = 2 * std::numbers::pi * hours[i] / 24;
            table.values.col(i) += levels + 0.5 * waves * Eigen::Vector2d(std::cos(angle), std::sin(angle));
            sheet.records.push_back({.time = hours[i]});
        }
    };
    simulation::Culture culture;
    measure(toStdVector(Vector::LinSpaced(16, 20, 65)), culture.reference, culture.referenceSheet);
    measure(sampleHours, culture.samples, culture.sampleSheet);
    return culture;
}

} // namespace

class TrustTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCycleIsPlacedAcrossItsEnd() {
        const std::vector<double> hours{23.9, 0.1, 6.5, 12, 42};
        const auto placements = annotateCulture(rhythmicCulture(hours), {.period = 24}).placements;
        for (std::size_t i = 0; i < hours.size(); ++i) {
            QCOMPARE(placements[i].flag, annotation::Flag::None);
            QVERIFY(placements[i].time >= 0 && placements[i].time < 24);
            VERIFY_NEAR(annotation::timeDifference(placements[i].time, hours[i], 24), 0, 0.6);
        }
        QVERIFY(placements[0].interval.min > placements[0].interval.max && placements[0].covers(0) &&
                !placements[0].covers(12));
    }

    void aPriorSettlesTwoPeaks() {
        auto culture = rhythmicCulture({30, 30, 30});
        culture.sampleSheet.records[1] = {.priorTime = 28, .priorSpread = 6};
        culture.sampleSheet.records[2] = {.priorTime = 57, .priorSpread = 6};
        const auto placements = annotateCulture(culture).placements; // Not cyclic, so hours 30 and 54 look alike.
        VERIFY_NEAR(placements[1].time, 30, 1);
        VERIFY_NEAR(placements[2].time, 54, 1);
        QCOMPARE(placements[2].flag, annotation::Flag::None);
    }

    void aPlantedOutlierDisagreesAndDriversChange() {
        auto culture = simulation::simulateCulture(
            {.genes = 600, .platform = Instrument::Sequencing, .sampleHours = {3, 5, 7, 9, 11}});
        const Index row = ascendingOrder(-culture.samples.values.col(1))[30];
        culture.samples.values(row, 1) *= 30;
        const auto placed = annotateCulture(culture);
        const annotation::Evidence evidence = annotation::Explainer(placed).explain(1);
        QCOMPARE(placed.choice.referenceRows[evidence.dissenters.at(0)], row);
        QCOMPARE(evidence.drivers.size(), 12U);
        for (const Index gene : evidence.drivers) {
            VERIFY_BELOW(1.0, placed.curves.mean.row(gene).maxCoeff() - placed.curves.mean.row(gene).minCoeff());
        }
    }

    void swappedTimesAreDoubtedAndAnotherClockIsNot() {
        const auto culture = simulation::simulateCulture({.genes = 600, .sampleHours = {3, 4, 5, 6, 7, 8, 9, 10, 11}});
        const auto placed = annotateCulture(culture);
        for (const double pace : {1.0, 0.7}) {
            std::vector<double> recorded = toStdVector(pace * asVector(culture.trueHours));
            QCOMPARE(std::ranges::count(annotation::timesInDoubt(placed, recorded), true), 0);
            std::swap(recorded[2], recorded[6]);
            QCOMPARE(annotation::timesInDoubt(placed, recorded),
                     (std::vector{false, false, true, false, false, false, true, false, false}));
        }
    }

    void nearestNeighboursEqualASlowSearch() {
        const auto placed = annotateCulture(simulation::simulateCulture({.genes = 300, .samples = 12}),
                                            {.method = annotation::Method::Nearest});
        for (Index sample = 0; sample < 12; ++sample) {
            const Vector distances =
                (placed.referenceValues.colwise() - placed.sampleValues.col(sample)).colwise().norm();
            QVERIFY(placed.neighbours.distances.col(sample).isApprox(distances, 1e-8));
            const Indices nearest = ascendingOrder(distances);
            const auto voters =
                pick(placed.referenceTimes, {nearest.begin(), nearest.begin() + placed.neighbours.voters});
            QVERIFY(std::ranges::contains(voters, placed.placements[sample].time));
        }
    }

    void leavingATimeOutEqualsPredictingItFromTheRest() {
        const std::vector<double> times{0, 0, 1, 2, 2, 2, 4, 5};
        Random random(13);
        const Vector values = asVector(times).array().sin() + 0.2 * normalMatrix(8, 1, random).array();
        const annotation::ReplicateSummary course(values.transpose(), times);
        const auto fit = annotation::fitGps(course, {{}, {1, 5}}, course.times);
        const annotation::GeneFit& gene = fit.genes[0];
        const Matrix covariance = gene.signalVariance * annotation::Kernel().between(times, times, gene.lengthScale) +
                                  gene.noiseVariance * Matrix::Identity(8, 8);
        const auto logDensity = [&](const Indices& kept) {
            const Eigen::LLT<Matrix> factor(covariance(kept, kept));
            const Vector y = values(kept);
            return -y.dot(factor.solve(y)) / 2 - factor.matrixLLT().diagonal().array().log().sum() -
                   static_cast<double>(y.size()) * std::log(2 * std::numbers::pi) / 2;
        };
        double direct = 0;
        for (const double time : course.times) {
            direct +=
                (logDensity(allIndices(8)) - logDensity(indicesWhere(8, [&](Index i) { return times[i] != time; }))) /
                5;
        }
        VERIFY_NEAR(annotation::leaveOneTimeOut(course, fit)[0], direct, 1e-8);
    }

    void validationFindsAMisdatedTime() {
        auto culture =
            simulation::simulateCulture({.genes = 500, .referenceHours = {2, 3, 4, 5, 6, 7.8, 8, 9, 10}, .samples = 1});
        for (SampleRecord& record : culture.referenceSheet.records) {
            record.time = std::floor(record.time);
        }
        const auto samples =
            annotation::validate({culture.reference, culture.referenceSheet}, {}, nullptr, nullptr, 1).samples;
        QCOMPARE(std::ranges::count(samples, annotation::Trial::AlternateTimes, &annotation::TrialSample::trial), 12);
        QCOMPARE(std::ranges::count(samples, annotation::Trial::Replicate, &annotation::TrialSample::trial), 27);
        QCOMPARE(std::ranges::max(samples, {}, [](const auto& sample) { return sample.isReal() ? sample.error : 0; })
                     .trueTime,
                 7.0);
    }

    void proposedBoundariesFallWithinAReadingOfThePlantedOnes() {
        Random random(14);
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const simulation::GrowthOptions options{.seed = seed,
                                                    .doublingHours = random.uniform(0.5, 1.1),
                                                    .steepestHour = random.uniform(5, 8),
                                                    .shape = random.uniform(1, 3),
                                                    .plateau = random.uniform(0.8, 2.5),
                                                    .blank = random.uniform(0, 0.1),
                                                    .readingHours = std::array{0.25, 0.5, 1.0}[seed % 3],
                                                    .lastHour = 16};
            const simulation::Growth growth = simulation::simulateGrowth(options);
            const auto proposed = annotation::fitGrowth(growth.curves).boundaries.value_or(std::array<double, 4>{});
            for (std::size_t i = 0; i < proposed.size(); ++i) {
                VERIFY_NEAR(proposed[i], growth.boundaries[i], options.readingHours);
            }
        }
        QVERIFY(!annotation::fitGrowth(simulation::simulateGrowth({.lastHour = 6}).curves).boundaries);
    }

    void aMutantThatIsOnlyLateHasItsDelayAndNoGenes() {
        constexpr int mutants = 20;
        int withCalls = 0;
        int covered = 0;
        for (std::uint64_t seed = 1; seed <= mutants; ++seed) {
            const double delay = 0.1 * static_cast<double>(seed);
            const auto result = delayOf(simulation::simulateDelayedMutant(
                {.seed = seed,
                 .genes = 1000,
                 .platform = seed % 2 == 0 ? Instrument::Sequencing : Instrument::Microarray},
                delay));
            VERIFY_NEAR(result.shift, -delay, 0.25);
            QVERIFY(delay < 1.5 || result.raw.called(0.05).size() > 50);
            covered += result.interval.min <= -delay && -delay <= result.interval.max ? 1 : 0;
            withCalls += result.adjusted.called(0.05).empty() ? 0 : 1;
        }
        VERIFY_BELOW(withCalls, 3); // With nothing to find, a false discovery rate of 5% allows calls in one run of 20.
        VERIFY_BELOW(16, covered);
    }

    void realEffectsSurviveTheShift() {
        const auto culture = simulation::simulateDelayedMutant(
            {.genes = 1000, .platform = Instrument::Sequencing, .mutantGenes = 30}, 1.5);
        std::vector<std::string> genes;
        const Indices called = delayOf(culture, &genes).adjusted.called(0.05);
        const auto found = std::ranges::count_if(
            called, [&](Index gene) { return std::ranges::contains(culture.mutantGenes, genes[gene]); });
        VERIFY_BELOW(27, found);
        VERIFY_BELOW(std::ssize(called) - found, 4);
    }
};

const bool trustTestAdded = addSuite<TrustTest>("trust_test");

} // namespace chronoscope::tests

#include "trust_test.moc"
