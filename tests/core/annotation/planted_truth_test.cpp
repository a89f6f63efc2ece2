#include "core/annotation/refusal.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <hwy/targets.h>

namespace chronoscope::tests {
namespace {

using annotation::Flag;
using annotation::Method;
using simulation::simulateCulture;
using Platform = simulation::CultureOptions::Platform;

double meanError(const annotation::Annotation& result, const std::vector<double>& truth) {
    return (timesOf(result) - asVector(truth)).cwiseAbs().mean();
}

std::optional<annotation::Refusal::Cause> refusalOf(const simulation::Culture& culture,
                                                    const annotation::Options& options = {}) {
    try {
        std::ignore = annotateCulture(culture, options);
    } catch (const annotation::Refusal& refusal) {
        return refusal.cause;
    }
    return std::nullopt;
}

} // namespace

class PlantedTruthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDefaultFindsPlantedTimes_data() {
        QTest::addColumn<Platform>("platform");
        QTest::addColumn<std::vector<double>>("hours");
        QTest::addColumn<double>("gaps");
        for (const auto& [name, platform] :
             {std::pair{"sequenced", Platform::Sequencing}, {"array", Platform::Microarray}}) {
            QTest::addRow("%s, whole course", name) << platform << std::vector<double>{} << 0.0;
            QTest::addRow("%s, one sample", name) << platform << std::vector{6.4} << 0.0;
            QTest::addRow("%s, early only", name) << platform << std::vector{2.6, 2.9, 3.2, 3.5, 3.8} << 0.0;
            QTest::addRow("%s, replicates of one time", name) << platform << std::vector{9.5, 9.5, 9.5} << 0.0;
            QTest::addRow("%s, a fifth missing", name) << platform << std::vector<double>{} << 0.2;
        }
    }
    void theDefaultFindsPlantedTimes() {
        QFETCH(Platform, platform);
        QFETCH(std::vector<double>, hours);
        QFETCH(double, gaps);
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            auto culture = simulateCulture(
                {.seed = seed, .genes = 1000, .platform = platform, .samples = 20, .sampleHours = hours});
            Random random(seed);
            culture.reference.values = withGaps(culture.reference.values, gaps, random);
            culture.samples.values = withGaps(culture.samples.values, gaps, random);
            VERIFY_BELOW(meanError(annotateCulture(culture), culture.trueHours), 0.25);
        }
    }

    /// Such a batch is first surveyed with some of its genes and samples.
    void aLargeBatchIsPlacedWhereverItsValuesLie() {
        auto culture =
            simulateCulture({.genes = 12'000, .replicates = 2, .platform = Platform::Sequencing, .samples = 70});
        culture.samples.values.col(0).head(11'700).setConstant(missing);
        culture.samples.values.col(1).tail(6000).setConstant(missing);
        const Vector errors = (timesOf(annotateCulture(culture)) - asVector(culture.trueHours)).cwiseAbs();
        VERIFY_BELOW(errors.mean(), 0.15);
        VERIFY_BELOW(errors[0] + errors[1], 0.6);
    }

    void intervalsCoverWithoutBeingWide() {
        double covered = 0;
        double width = 0;
        constexpr int cultures = 10;
        constexpr int samples = 20;
        for (std::uint64_t seed = 1; seed <= cultures; ++seed) {
            const auto culture =
                simulateCulture({.seed = seed,
                                 .genes = 600,
                                 .platform = seed % 2 == 0 ? Platform::Sequencing : Platform::Microarray,
                                 .samples = samples});
            const auto result = annotateCulture(culture);
            for (Index i = 0; i < samples; ++i) {
                const Range interval = result.placements[i].interval;
                covered += interval.min <= culture.trueHours[i] && culture.trueHours[i] <= interval.max ? 1 : 0;
                width += interval.width();
            }
        }
        VERIFY_BELOW(0.93, covered / (cultures * samples));
        VERIFY_BELOW(width / (cultures * samples), 1.0);
    }

    void samplesThatCannotBeTrustedAreFlagged() {
        auto culture = simulateCulture({.genes = 1000, .sampleHours = {5, 14, 7, 7, 0.5, 6}});
        Random random(1);
        culture.samples.values.col(2) = culture.samples.values.col(2)(random.permutation(1000)).eval();
        culture.samples.values.col(3).setConstant(missing);
        culture.samples.values.col(5).setConstant(7);
        const auto placements = annotateCulture(culture).placements;
        const std::array expected{Flag::None, Flag::Edge, Flag::NoFit, Flag::NoFit, Flag::Edge, Flag::NoFit};
        for (std::size_t i = 0; i < expected.size(); ++i) {
            QCOMPARE(placements[i].flag, expected[i]);
            QCOMPARE(std::isnan(placements[i].time), expected[i] == Flag::NoFit);
        }
    }

    void aCourseThatRetracesItselfGivesTwoPeaks() {
        auto culture = simulateCulture({.genes = 600,
                                        .referenceHours = {2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2},
                                        .platform = Platform::Sequencing,
                                        .sampleHours = {4.5}});
        for (Index i = 0; i < culture.reference.values.cols(); ++i) {
            culture.referenceSheet.records[i].time = std::floor(static_cast<double>(i) / 3);
        }
        const annotation::Placement placement = annotateCulture(culture).placements[0];
        QCOMPARE(placement.flag, Flag::TwoPeaks);
        VERIFY_NEAR(std::min(placement.time, placement.rivalTime), 2.5, 0.4);
        VERIFY_NEAR(std::max(placement.time, placement.rivalTime), 9.5, 0.4);
    }

    void unitsScalesAndOrderChangeNothing() {
        const auto culture = simulateCulture({.genes = 600, .platform = Platform::Sequencing, .samples = 8});
        const Vector expected = timesOf(annotateCulture(culture));

        auto changed = culture;
        for (SampleRecord& record : changed.referenceSheet.records) {
            record.time = 3600 * record.time - 20000;
        }
        VERIFY_BELOW(((timesOf(annotateCulture(changed)).array() + 20000) / 3600 - expected.array()).abs().maxCoeff(),
                     1e-3);

        changed = culture;
        changed.samples.values = (culture.samples.values.array() + 0.1).log10().rowwise().reverse().colwise().reverse();
        std::ranges::reverse(changed.samples.genes);
        VERIFY_BELOW((timesOf(annotateCulture(changed)).reverse() - expected).cwiseAbs().maxCoeff(), 1e-3);
    }

    void threadsChangeNothingAndInstructionSetsOnlyTheRounding() {
        auto culture = simulateCulture({.genes = 700, .samples = 20});
        Random random(2);
        culture.reference.values = withGaps(culture.reference.values, 0.02, random);
        const auto with = [&](int threads) {
            Vector times;
            withThreads(threads, [&] { times = timesOf(annotateCulture(culture)); });
            return times;
        };
        const Vector expected = with(1);
        QVERIFY(with(2) == expected && with(16) == expected);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const Vector times = with(2);
            hwy::SetSupportedTargetsForTest(0);
            VERIFY_BELOW((times - expected).cwiseAbs().maxCoeff(), 1e-3);
        }
    }

    void thePublishedCurveIsTheSumOfTheUsedGenesDensities() {
        const auto culture = simulateCulture({.genes = 400, .samples = 30});
        const auto result = annotateCulture(culture, {.method = Method::Published, .step = 0.25});
        QCOMPARE(result.curves.grid.size(), 41);
        QVERIFY(!result.partialCoverage);
        VERIFY_BELOW(0.95, spearman(timesOf(result), asVector(culture.trueHours)));
        double direct = 0;
        for (Index gene = 0; gene < result.sampleValues.rows(); ++gene) {
            if (result.choice.fates[result.choice.referenceRows[gene]] == annotation::GeneFate::Used) {
                const double variance = result.curves.variance(gene, 13);
                direct -= (std::log(2 * std::numbers::pi * variance) +
                           std::pow(result.sampleValues(gene, 4) - result.curves.mean(gene, 13), 2) / variance) /
                          2;
            }
        }
        VERIFY_NEAR(result.logLikelihood(13, 4), direct, 1e-2);
    }

    void thePublishedMethodKnowsItsLimits() {
        const annotation::Options published{.method = Method::Published};
        QCOMPARE(refusalOf(simulateCulture({.genes = 300, .samples = 2}), published),
                 annotation::Refusal::Cause::BatchTooSmall);
        for (const auto& hours : {std::vector{2.5, 3.0, 3.3, 3.6, 4.0}, {6.0, 6.5, 7.0, 7.5, 8.0}}) {
            const auto coverage =
                annotateCulture(simulateCulture({.genes = 600, .sampleHours = hours}), published).partialCoverage;
            VERIFY_NEAR(coverage.value_or(Range{}).min, hours.front(), 1.0);
        }
    }

    void threeTimesAreEnoughAndTwoAreNot() {
        const auto three =
            simulateCulture({.genes = 600, .referenceHours = {4, 6, 8}, .replicates = 2, .sampleHours = {5, 7}});
        VERIFY_BELOW(meanError(annotateCulture(three), three.trueHours), 0.6);
        QCOMPARE(refusalOf(simulateCulture({.genes = 100, .referenceHours = {2, 8}})),
                 annotation::Refusal::Cause::TooFewTimes);
    }

    void ofEachOperonTheHighestMedianIsKept() {
        const auto culture = simulateCulture({.genes = 300, .samples = 2});
        const auto fates = annotation::chooseGenes({culture.reference, culture.referenceSheet}, culture.samples,
                                                   {&culture.operons, &culture.names, 0})
                               .fates;
        for (const auto& operon : culture.operons.members) {
            Indices rows;
            for (const GeneName* name : culture.names.of(operon)) {
                rows.push_back(name - culture.names.entries.data());
            }
            const Index best = std::ranges::max(
                rows, {}, [&](Index row) { return median(culture.reference.values.row(row).transpose()); });
            for (const Index row : rows) {
                QCOMPARE(fates[row] == annotation::GeneFate::Used, row == best);
            }
        }
    }

    void oneWildGeneStopsNoOther() {
        auto culture = simulateCulture({.genes = 400, .samples = 10});
        culture.reference.values.row(3).setConstant(1e300);
        culture.samples.values.row(4).setConstant(-9999);
        culture.samples.values.row(5).setConstant(1e300);
        VERIFY_BELOW(meanError(annotateCulture(culture), culture.trueHours), 0.3);
    }

    void replicatesHarvestedMinutesApartDoAsWell() {
        for (const double apart : {1e-8, 0.002, 0.05}) {
            auto culture = simulateCulture({.genes = 600, .samples = 12});
            for (SampleRecord& record : culture.referenceSheet.records) {
                record.time += apart * (std::stod(record.replicate) - 2);
            }
            const auto result = annotateCulture(culture);
            VERIFY_BELOW(meanError(result, culture.trueHours), 0.2);
            QVERIFY(std::ranges::all_of(result.placements,
                                        [](const auto& placement) { return placement.interval.width() < 2; }));
        }
    }
};

const bool plantedTruthTestAdded = addSuite<PlantedTruthTest>("planted_truth_test");

} // namespace chronoscope::tests

#include "planted_truth_test.moc"
