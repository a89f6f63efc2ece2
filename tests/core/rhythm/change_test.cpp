#include "core/rhythm/change.h"
#include "support/waves.h"

namespace chronoscope::tests {

class ChangeTest : public QObject {
    Q_OBJECT

    using Change = rhythm::Change;
    using Verdict = rhythm::RhythmChange;

    struct Planted {
        double before, after, delay, level; ///< Two amplitudes, and the changes of peak time and level.
        Verdict verdict;
    };

    static double coverage(const std::vector<Change>& changes, rhythm::Difference Change::* part, double truth) {
        return shareBelow(vectorOf(changes,
                                   [&](const Change& change) {
                                       const rhythm::Difference& found = change.*part;
                                       return std::max(found.lower - truth, truth - found.upper);
                                   }),
                          0);
    }

private Q_SLOTS:
    void plantedChangesAreToldApart_data() {
        QTest::addColumn<std::vector<double>>("otherTimes");
        QTest::addColumn<double>("otherNoise");
        QTest::addColumn<double>("gaps");
        QTest::newRow("the same design") << evenTimes(12, 4, 3) << 1.0 << 0.0;
        QTest::newRow("gaps") << evenTimes(12, 4, 3) << 1.0 << 0.15;
        QTest::newRow("other times, fewer samples and more noise") << evenTimes(10, 3, 2, 7) << 1.6 << 0.0;
    }
    void plantedChangesAreToldApart() {
        QFETCH(std::vector<double>, otherTimes);
        QFETCH(double, otherNoise);
        QFETCH(double, gaps);
        using enum Verdict;
        constexpr Index each = 4000;
        constexpr std::array kinds{Planted{0, 0, 0, 0, None},      Planted{7, 7, 0, 0, None},
                                   Planted{7, 4, 0, 0, Amplitude}, Planted{7, 7, -3, 0, Phase},
                                   Planted{7, 7, 11, 0, Phase},    Planted{7, 7, 0, 2, None},
                                   Planted{7, 0, 0, 0, Loss},      Planted{0, 7, 0, 0, Gain}};
        const std::vector<double> times = evenTimes(12, 4, 3);
        Random random(1);
        Matrix control = normalMatrix(each * std::ssize(kinds), std::ssize(times), random);
        Matrix other = otherNoise * normalMatrix(control.rows(), std::ssize(otherTimes), random);
        for (Index gene = 0; gene < control.rows(); ++gene) {
            const Planted& planted = kinds[gene / each];
            const double period = random.uniform(24, 27);
            const double peak = random.uniform(0, 24);
            control.row(gene) += cosineAt(times, period, peak, planted.before);
            other.row(gene).array() +=
                cosineAt(otherTimes, period, peak + planted.delay, planted.after).array() + planted.level;
        }
        const std::vector<Change> all =
            rhythm::compareRhythms({rhythm::Timeline(times), withGaps(control, gaps, random)},
                                   {rhythm::Timeline(otherTimes), withGaps(other, gaps, random)}, {20, 28}, 0.05);

        for (Index kind = 0; kind < std::ssize(kinds); ++kind) {
            const Planted& planted = kinds[kind];
            const std::vector<Change> changes(all.begin() + kind * each, all.begin() + (kind + 1) * each);
            const auto right = [&](const Change& change) {
                return change.verdict == planted.verdict && change.levelChanged == (planted.level != 0);
            };
            VERIFY_BELOW(0.9, vectorOf(changes, right).mean());
            VERIFY_NEAR(coverage(changes, &Change::level, planted.level), 0.95, 0.015);
            VERIFY_BELOW(0.93, coverage(changes, &Change::amplitude, planted.after - planted.before));
            if (planted.before * planted.after > 0) {
                VERIFY_NEAR(coverage(changes, &Change::amplitude, planted.after - planted.before), 0.95, 0.015);
                VERIFY_NEAR(coverage(changes, &Change::phase, planted.delay), 0.95, 0.015);
            }
            if (planted.verdict == None) {
                VERIFY_BELOW(shareBelow(vectorOf(changes, &Change::rhythmP), 0.05), 0.06);
                QVERIFY(planted.level != 0 || shareBelow(vectorOf(changes, &Change::p), 0.05) < 0.06);
            }
        }
    }

    void aSilencedGeneLosesItsRhythmAndBadRowsStopNoOther() {
        Random random(2);
        const rhythm::Timeline timeline(evenTimes(12, 4, 2));
        Matrix control = normalMatrix(3, 24, random).rowwise() + cosineAt(timeline.times, 24, 5, 4);
        control.row(1).setZero();
        control.row(2).tail(23).setConstant(missing);
        const Matrix other = Matrix::Constant(3, 24, -5);
        const std::vector<Change> changes =
            rhythm::compareRhythms({timeline, control}, {timeline, other}, {20, 28}, 0.05);
        QVERIFY(changes[0].verdict == Verdict::Loss && changes[0].levelChanged);
        QVERIFY(std::isnan(changes[1].p) && std::isnan(changes[2].p) && changes[2].verdict == Verdict::None);
    }
};

const bool changeTestAdded = addSuite<ChangeTest>("change_test");

} // namespace chronoscope::tests

#include "change_test.moc"
