#include "core/rhythm/consensus.h"
#include "core/simulation/leloup_goldbeter.h"
#include "core/simulation/rhythms.h"
#include "support/waves.h"

namespace chronoscope::tests {

class ConsensusTest : public QObject {
    Q_OBJECT

    static rhythm::Consensus resampled(const simulation::RhythmicCourse& course, rhythm::Method method,
                                       const rhythm::Resampling& resampling = {}) {
        return rhythm::resample(method, {.pValues = rhythm::PValues::Original}, rhythm::Timeline(course.times),
                                course.table.values, course.table.genes, resampling);
    }

    static Index falseAmong(const Indices& calls, Index rhythmicGenes) {
        return calls.end() - std::ranges::lower_bound(calls, rhythmicGenes);
    }

private Q_SLOTS:
    void fifteenVotesOfThirtySixRepeatThePaper_data() {
        QTest::addColumn<bool>("entrained");
        QTest::addColumn<int>("least");
        QTest::newRow("LD") << true << 8390;
        QTest::newRow("LL") << false << 7900;
    }
    void fifteenVotesOfThirtySixRepeatThePaper() {
        QFETCH(bool, entrained);
        QFETCH(int, least);
        const rhythm::Consensus consensus = resampled(
            simulation::simulateRhythms({entrained ? simulation::Clock::Entrained : simulation::Clock::FreeRunning}),
            rhythm::Method::Arser, {.threshold = 15});
        const Indices calls = consensus.calls();
        VERIFY_BELOW(least - 1, std::ssize(calls) - falseAmong(calls, 8400));
        VERIFY_BELOW(falseAmong(calls, 8400), 26);
        VERIFY_BELOW(350, falseAmong(consensus.average, 8400));
        QCOMPARE(consensus.singleReplicates.size(), 3U);
        VERIFY_BELOW(consensus.inEveryReplicate().size(), calls.size() - 100);
    }

    void theCalibratedThresholdKeepsToItsRate() {
        const auto course = simulation::simulateRhythms({.rhythmicGenes = 1000, .flatGenes = 3000, .amplitude = 3});
        for (const rhythm::Method method : {rhythm::Method::Cosinor, rhythm::Method::Arser}) {
            const rhythm::Consensus consensus = resampled(course, method);
            const Indices calls = consensus.calls();
            VERIFY_BELOW(950, std::ssize(calls) - falseAmong(calls, 1000));
            VERIFY_BELOW(20 * falseAmong(calls, 1000), std::ssize(calls));
            VERIFY_BELOW(0.05, consensus.curve.at(*consensus.threshold - 2).falseDiscoveryRate);
        }
    }

    void pureNoiseGetsNoThreshold() {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const auto course = simulation::simulateRhythms({.rhythmicGenes = 0, .flatGenes = 500, .seed = seed});
            QVERIFY(!resampled(course, rhythm::Method::Arser).threshold);
        }
    }

    void votesFollowTheGeneAndTheSeedButNotTheRow() {
        Random random(1);
        auto course = simulation::simulateRhythms({.rhythmicGenes = 300, .flatGenes = 100, .amplitude = 2});
        course.table.values = withGaps(course.table.values, 0.1, random);
        const Indices votes = resampled(course, rhythm::Method::Cosinor).votes;
        QVERIFY(resampled(course, rhythm::Method::Cosinor, {.seed = 2}).votes != votes);
        const Indices order = random.permutation(400);
        course.table.genes = pick(course.table.genes, order);
        course.table.values = pickRows(course.table.values, order);
        QCOMPARE(resampled(course, rhythm::Method::Cosinor).votes, pick(votes, order));
    }

    /// A round votes only if it avoids the outlier, which is one of the three replicates at one time.
    void replicatesAreDrawnEvenly() {
        const std::vector<double> times = evenTimes(12, 4, 3);
        for (Index replicate = 0; replicate < 3; ++replicate) {
            Matrix values = cosineAt(times, 24, 0, 1);
            values(0, 12 * replicate + 5) = 1e3;
            const rhythm::Consensus consensus =
                rhythm::resample(rhythm::Method::Cosinor, {}, rhythm::Timeline(times), values, {"a"}, {.rounds = 900});
            VERIFY_NEAR(consensus.votes[0], 600, 45);
            QVERIFY(consensus.singleReplicates[replicate].empty() && consensus.average.empty());
        }
    }

    void theMammalianClockHasItsPublishedCycle() {
        const simulation::ClockCycle& cycle = simulation::leloupGoldbeterCycle();
        VERIFY_NEAR(cycle.period, 23.85, 0.01);
        VERIFY_NEAR(cycle.highest[0], 4.56, 0.01);
        VERIFY_NEAR(cycle.lowest[2], 7.57, 0.01);
        VERIFY_NEAR(cycle.highest[2], 9.21, 0.01);
    }
};

const bool consensusTestAdded = addSuite<ConsensusTest>("consensus_test");

} // namespace chronoscope::tests

#include "consensus_test.moc"
