#include "core/numeric/parallel.h"
#include "core/rhythm/jtk/amplitude.h"
#include "core/rhythm/jtk/null.h"
#include "core/stats/harmonic.h"
#include "support/waves.h"

#include <Eigen/LU>
#include <numeric>

namespace chronoscope::tests {
namespace {

/// JTK_CYCLE's strongest S over the templates of 20 to 28 h, pair by pair, for times 4 h apart.
Index strongestScore(const std::vector<double>& times, const Vector& values) {
    const auto sign = [](double x) { return static_cast<Index>(x > 0) - static_cast<Index>(x < 0); };
    Index strongest = 0;
    for (int period = 5; period <= 7; ++period) {
        for (int lag = 0; lag < period; ++lag) {
            const Eigen::ArrayXd wave = (2 * 3.1416 / period * (asVector(times).array() / 4 + lag / 2.0)).cos();
            Index score = 0;
            for (Index a = 0; a < values.size(); ++a) {
                for (Index b = 0; b < a; ++b) {
                    score += sign(values[a] - values[b]) * sign(wave[a] - wave[b]);
                }
            }
            strongest = std::max(strongest, std::abs(score));
        }
    }
    return strongest;
}

/// The chance of each number of discordant pairs, by adding only: the last of the values belongs to either group.
Vector twoGroupChances(Index first, Index second) {
    std::vector<Vector> row(second + 1, Vector::Ones(1));
    for (Index m = 1; m <= first; ++m) {
        for (Index n = 1; n <= second; ++n) {
            Vector next = Vector::Zero(m * n + 1);
            next.tail(row[n].size()) += row[n] * m / (m + n);
            next.head(row[n - 1].size()) += row[n - 1] * n / (m + n);
            row[n] = next;
        }
    }
    return row.back();
}

} // namespace

class DetectorTest : public QObject {
    Q_OBJECT

    using Method = rhythm::Method;
    using Flag = rhythm::Flag;
    using Cause = rhythm::Refusal::Cause;

    static rhythm::Detector detector(Method method, const std::vector<double>& times, rhythm::Settings settings = {}) {
        return {method, rhythm::Timeline(times), settings};
    }

    static std::optional<Cause> refusalOf(Method method, const std::vector<double>& times, Range periods = {20, 28}) {
        try {
            std::ignore = detector(method, times, {periods});
        } catch (const rhythm::Refusal& refusal) {
            return refusal.cause;
        }
        return std::nullopt;
    }

private Q_SLOTS:
    void theHarmonicFitIsThatOfLeastSquares() {
        Random random(1);
        const std::vector<double> times = scatteredTimes();
        Vector values = normalMatrix(std::ssize(times), 1, random);
        Matrix design(values.size(), 3);
        design << Vector::Ones(values.size()), cosineAt(times, 23, 0, 1).transpose(),
            cosineAt(times, 23, 5.75, 1).transpose();
        const Index kept = values.size() - 1;
        values[kept] = missing;
        const Matrix inverse = Eigen::Matrix3d(design.topRows(kept).transpose() * design.topRows(kept)).inverse();
        const Vector solution = inverse * design.topRows(kept).transpose() * values.head(kept);

        const HarmonicFit fit = fitHarmonic(times, values, 23);
        VERIFY_BELOW((fit.coefficients - solution).norm() + (fit.unscaled - inverse).norm(), 1e-12);
        VERIFY_NEAR(fit.residual, (values - design * solution).head(kept).squaredNorm(), 1e-12);

        // Two samples a cycle show no sine.
        const std::vector<double> twice = evenTimes(6, 12);
        VERIFY_NEAR(fitHarmonic(twice, cosineAt(twice, 24, 0, 2).transpose(), 24).amplitude(), 2, 1e-9);
    }

    void noiseGetsTruePValues_data() {
        QTest::addColumn<std::vector<double>>("times");
        QTest::addColumn<double>("gaps");
        QTest::addColumn<double>("shortest");
        QTest::newRow("even") << evenTimes(12, 4) << 0.0 << 20.0;
        QTest::newRow("replicates with gaps") << evenTimes(8, 4, 2) << 0.1 << 20.0;
        QTest::newRow("uneven") << scatteredTimes() << 0.0 << 20.0;
        QTest::newRow("uneven, with a wide range") << scatteredTimes() << 0.0 << 5.0;
    }
    void noiseGetsTruePValues() {
        QFETCH(std::vector<double>, times);
        QFETCH(double, gaps);
        QFETCH(double, shortest);
        Random random(2);
        const Matrix noise = withGaps(normalMatrix(20'000, std::ssize(times), random), gaps, random);
        for (const Method method : rhythm::allMethods) {
            if (!refusalOf(method, times)) {
                const Vector p = detector(method, times, {{shortest, 28}}).pValues(noise);
                VERIFY_BELOW(shareBelow(p, 0.05), 0.06);
                VERIFY_BELOW(shareBelow(p, 0.001), 0.002);
                QVERIFY(method == Method::Jtk || method == Method::LombScargle || shareBelow(p, 0.05) > 0.04 ||
                        (gaps > 0 && method != Method::Cosinor));
            }
        }
    }

    void arsersOriginalPIsTooSmallAndIsKept() {
        Random random(3);
        const auto found = detector(Method::Arser, evenTimes(12, 4)).detect(normalMatrix(20'000, 12, random));
        VERIFY_NEAR(shareBelow(vectorOf(found, &rhythm::Rhythm::originalP), 0.05), 0.089, 0.008);
    }

    /// The course starts at 1.3 cycles, so a peak counted from the first sample would be far off.
    void everyDetectorFindsAPlantedWaveInAnyUnit_data() {
        QTest::addColumn<double>("period");
        QTest::newRow("a day in hours") << 24.0;
        QTest::newRow("a cell cycle in minutes") << 64.0;
        QTest::newRow("a day in weeks") << 1.0 / 7;
    }
    void everyDetectorFindsAPlantedWaveInAnyUnit() {
        QFETCH(double, period);
        Random random(4);
        const std::vector<double> times = evenTimes(36, period / 12, 2, 1.3 * period);
        const Matrix values =
            (0.05 * normalMatrix(1, 72, random) + cosineAt(times, period, 0.72 * period, 2)).array() + 7;
        for (const Method method : rhythm::allMethods) {
            const rhythm::Rhythm found = detector(method, times, {{period / 1.2, period * 7 / 6}}).detect(values)[0];
            VERIFY_BELOW(found.p, 1e-6);
            // ARSER's spectra place a period roughly, so the peak is judged in mid-course. JTK_CYCLE moves in half
            // steps.
            VERIFY_NEAR(found.period / period, 1, method == Method::Arser ? 0.03 : 0.005);
            VERIFY_NEAR((found.peakTime + 2 * found.period) / period, 2.72, 0.045);
            VERIFY_NEAR(found.amplitude, 2, 0.25);
            VERIFY_NEAR(found.mesor, 7, 0.1);
            VERIFY_BELOW(found.amplitudeError, 0.05);
            QCOMPARE(found.flag, Flag::None);
        }
    }

    void resultsFollowFromTheDataAlone() {
        Random random(5);
        const std::vector<double> times = evenTimes(12, 4, 2);
        const Matrix values =
            withGaps(normalMatrix(300, 24, random).rowwise() + cosineAt(times, 25, 3, 1), 0.02, random);
        const Indices order = random.permutation(24);
        for (const Method method : rhythm::allMethods) {
            rhythm::Detector prepared = detector(method, times, {.pValues = rhythm::PValues::Original});
            const Eigen::ArrayXd p = prepared.pValues(values);
            const auto differ = [&](const Vector& other, double tolerance) {
                return ((p - other.array()).abs() > tolerance || p.isNaN() != other.array().isNaN()).count();
            };
            QCOMPARE(differ(vectorOf(prepared.detect(values), &rhythm::Rhythm::p), 0), 0);
            withThreads(1, [&] { QCOMPARE(differ(prepared.pValues(values), 0), 0); });
            QCOMPARE(differ(prepared.pValues(values.array() * 1e3 + 1e5), 1e-4), 0);
            QCOMPARE(differ(detector(method, pick(times, order), {.pValues = rhythm::PValues::Original})
                                .pValues(pickColumns(values, order)),
                            1e-4),
                     0);
        }
    }

    void aPeriodAtTheEdgeIsMarked() {
        const std::vector<double> times = evenTimes(24, 2);
        for (const Method method : {Method::Cosinor, Method::Jtk, Method::LombScargle, Method::Haystack}) {
            const rhythm::Rhythm found = detector(method, times).detect(cosineAt(times, 31, 5, 1))[0];
            QCOMPARE(found.flag, Flag::AtEdge);
            VERIFY_NEAR(found.period, 28, 1e-9);
            QCOMPARE(detector(method, times, {{24, 24}}).detect(cosineAt(times, 31, 5, 1))[0].flag, Flag::None);
        }
        QCOMPARE(detector(Method::FftNlls, times).detect(cosineAt(times, 31, 5, 1))[0].flag, Flag::NoPeriod);
    }

    void badRowsAreFlaggedAndStopNoOther() {
        const std::vector<double> times = evenTimes(12, 4, 3);
        Matrix values = Matrix::Constant(5, 36, missing);
        values(1, 7) = 3;
        values.row(2).setConstant(0.1);
        values.row(3) = asVector(times);
        values.row(4) = cosineAt(times, 24, 6, 1);
        for (const Method method : rhythm::allMethods) {
            const auto found = detector(method, times).detect(values);
            QVERIFY(found[0].flag == Flag::TooFewValues && found[1].flag == Flag::TooFewValues &&
                    std::isnan(found[1].p));
            QVERIFY(found[2].flag == Flag::Constant && found[2].p == 1 && std::isnan(found[2].period));
            VERIFY_BELOW(0.01, found[3].p);
            VERIFY_BELOW(found[4].p, 0.05);
        }
    }

    void aLongSeriesOfHalfHoursWithGapsRuns() {
        Random random(6);
        const std::vector<double> times = evenTimes(200, 0.5);
        const Matrix whole = normalMatrix(4, 200, random).rowwise() + cosineAt(times, 24.5, 3, 3);
        const Matrix gapped = withGaps(whole, 0.15, random);
        for (const Method method : rhythm::allMethods) {
            rhythm::Detector prepared = detector(method, times, {.pValues = rhythm::PValues::Original});
            for (const rhythm::Rhythm& found : prepared.detect(method == Method::Arser ? whole : gapped)) {
                VERIFY_BELOW(found.p, 1e-10);
                VERIFY_NEAR(found.period, 24.5, 1.6);
            }
        }
        QCOMPARE(detector(Method::Arser, times).detect(gapped)[0].flag, Flag::Gaps);
    }

    void designsThatCannotWorkAreRefused() {
        QCOMPARE(refusalOf(Method::Arser, scatteredTimes()), Cause::UnevenTimes);
        QCOMPARE(refusalOf(Method::Jtk, scatteredTimes()), Cause::OffGrid);
        const std::vector<double> oneLeftOut{0, 4, 8, 16, 20, 24, 28};
        QCOMPARE(refusalOf(Method::Arser, oneLeftOut), Cause::UnevenTimes);
        QCOMPARE(refusalOf(Method::Jtk, oneLeftOut), std::nullopt);
        QCOMPARE(refusalOf(Method::Arser, {0, 0.33, 0.67, 1, 1.33, 1.67, 2}, {0.8, 1.2}), std::nullopt);
        QCOMPARE(refusalOf(Method::Cosinor, evenTimes(3, 8, 3)), Cause::TooFewTimes);
        QCOMPARE(refusalOf(Method::Cosinor, evenTimes(3, 8, 3), {24, 24}), std::nullopt);
        QCOMPARE(refusalOf(Method::Cosinor, evenTimes(8, 1)), Cause::CourseTooShort);
        QCOMPARE(refusalOf(Method::Cosinor, evenTimes(8, 24)), Cause::StepTooLong);
        QCOMPARE(refusalOf(Method::FftNlls, evenTimes(12, 4), {24, 24}), Cause::FixedPeriod);
        QCOMPARE(refusalOf(Method::Jtk, evenTimes(3000, 0.02)), Cause::SearchTooLarge);
    }

    void jtksNullIsThatOfEveryOrdering() {
        const Indices groups{3, 1, 2, 2};
        Indices labels{0, 0, 0, 1, 2, 2, 3, 3};
        std::vector<Index> scores;
        do {
            scores.push_back(0);
            for (auto later = labels.begin(); later != labels.end(); ++later) {
                scores.back() += std::count_if(labels.begin(), later, [&](Index label) { return label < *later; }) -
                                 std::count_if(labels.begin(), later, [&](Index label) { return label > *later; });
            }
        } while (std::ranges::next_permutation(labels).found);
        const rhythm::JtkNull exact(groups, rhythm::JtkNull::Form::Exact);
        for (Index score = 1; score <= rhythm::JtkNull::pairsOf(groups); score += 2) {
            const auto asLarge = std::ranges::count_if(scores, [&](Index other) { return std::abs(other) >= score; });
            VERIFY_NEAR(exact.p(score), static_cast<double>(asLarge) / static_cast<double>(scores.size()), 1e-14);
        }
    }

    void jtksNullKeepsItsPrecisionWithManyReplicates() {
        constexpr Index each = 90;
        const Vector chances = twoGroupChances(each, each);
        const rhythm::JtkNull exact({each, each}, rhythm::JtkNull::Form::Exact);
        for (Index discordant = 0; discordant < each * each / 2; discordant += 97) {
            VERIFY_NEAR(exact.p(each * each - 2 * discordant) / (2 * chances.head(discordant + 1).sum()), 1, 1e-9);
        }
        VERIFY_NEAR(rhythm::JtkNull({each, each}, rhythm::JtkNull::Form::Normal).p(1800) / exact.p(1800), 1.02, 0.02);
    }

    /// With ties, gaps, and more samples than one word has bits.
    void jtksScoreIsKendalls() {
        Random random(7);
        for (const Index replicates : {2, 7}) {
            const std::vector<double> times = evenTimes(10, 4, replicates);
            const Matrix noisy = normalMatrix(20, std::ssize(times), random).rowwise() + cosineAt(times, 24, 5, 1);
            const Matrix values = withGaps((3 * noisy).array().round(), replicates == 2 ? 0.1 : 0, random);
            const Vector p = detector(Method::Jtk, times).pValues(values);
            const Matrix counts = rhythm::Timeline(times).counts(values);
            for (Index row = 0; row < values.rows(); ++row) {
                const rhythm::JtkNull null({counts.row(row).begin(), counts.row(row).end()},
                                           rhythm::JtkNull::Form::Exact);
                VERIFY_NEAR(p[row] / std::min(1.0, 18 * null.p(strongestScore(times, values.row(row)))), 1, 1e-10);
            }
        }
    }

    void jtksAmplitudeIsTheMedianOfPairwiseMeans() {
        const auto direct = [](const Vector& values) {
            std::vector<double> means;
            for (Index a = 0; a < values.size(); ++a) {
                for (Index b = 0; b <= a; ++b) {
                    means.push_back((values[a] + values[b]) / 2);
                }
            }
            return median(asVector(means));
        };
        Random random(10);
        for (Index count = 1; count < 150; ++count) {
            const Vector signs = normalMatrix(count, 1, random).cwiseSign();
            Vector values = signs + normalMatrix(count, 1, random);
            values = count % 3 == 0 ? Vector(values.array().round()) : values; // With ties.
            rhythm::JtkAmplitude estimator(values, allIndices(count));
            VERIFY_NEAR(estimator.level(), direct(values), 1e-12);
            const double amplitude = direct(std::numbers::sqrt2 * signs.array() * (values.array() - direct(values)));
            for (const double bar : {0.0, 1.2, 1.5}) {
                VERIFY_NEAR(estimator.above(bar, signs, 1), amplitude > bar ? amplitude : 0, 1e-12);
            }
        }
    }

    void haystackNamesTheShape() {
        using enum rhythm::Shape;
        const std::vector<double> times = evenTimes(48, 1);
        rhythm::Detector prepared = detector(Method::Haystack, times, {.pValues = rhythm::PValues::Original});
        const Eigen::ArrayXd after = asVector(times).unaryExpr([](double t) { return std::remainder(t - 9, 24); });
        const Eigen::ArrayXd sinceRise = (after < -6).select(after + 24, after);
        for (const auto& [shape, wave] : std::map<rhythm::Shape, Eigen::ArrayXd>{
                 {Spike, (1 - after.abs() / 4).max(0)},
                 {NarrowBox, (after.abs() <= 4).cast<double>()},
                 {Rigid, 1 - after.abs() / 12},
                 {FastRise, (sinceRise < 0).select(1 + sinceRise / 6, 1 - sinceRise / 18)}}) {
            const rhythm::Rhythm found = prepared.detect(3 * wave.transpose())[0];
            QVERIFY(found.shape == shape && found.peakTime == 9 && found.meetsCutoffs);
            VERIFY_NEAR(found.amplitude, 1.5, 1e-9);
            QCOMPARE(prepared.pValues(0.9 * wave.transpose())[0], 1.0); // Under two-fold.
        }
    }

    void fftNllsRecoversPeriodsAndItsIntervalsCover() {
        Random random(8);
        for (const std::vector<double>& times : {evenTimes(12, 4), evenTimes(48, 1), scatteredTimes()}) {
            Matrix values = normalMatrix(3000, std::ssize(times), random);
            const Vector periods = Vector::NullaryExpr(values.rows(), [&] { return random.uniform(22, 26); });
            for (Index row = 0; row < values.rows(); ++row) {
                values.row(row) +=
                    cosineAt(times, periods[row], random.uniform(0, 24), 5) + 0.1 * asVector(times).transpose();
            }
            const auto found = detector(Method::FftNlls, times, {.pValues = rhythm::PValues::Original}).detect(values);
            const Vector errors = vectorOf(found, &rhythm::Rhythm::period) - periods;
            VERIFY_BELOW(errors.array().isNaN().count(), 30);
            VERIFY_NEAR(mean(errors), 0, 0.06);
            VERIFY_BELOW(median(errors.cwiseAbs()), 0.45);
            const auto miss = [](const rhythm::Rhythm& one) {
                return std::abs(1 - 5 / one.amplitude) / one.amplitudeError;
            };
            VERIFY_NEAR(shareBelow(vectorOf(found, miss), 1), 0.945, 0.02);
        }
    }

    void fftNllsFindsAWeakWaveBesideAStrongOne() {
        Random random(9);
        const std::vector<double> times = evenTimes(72, 1);
        const Matrix values = 0.1 * normalMatrix(1, 72, random) + cosineAt(times, 12, 2, 5) + cosineAt(times, 25, 7, 1);
        const auto found = detector(Method::FftNlls, times, {.pValues = rhythm::PValues::Original}).detect(values)[0];
        VERIFY_NEAR(found.period, 25, 0.25);
        VERIFY_NEAR(found.amplitude, 1, 0.06);
    }
};

const bool detectorTestAdded = addSuite<DetectorTest>("detector_test");

} // namespace chronoscope::tests

#include "detector_test.moc"
