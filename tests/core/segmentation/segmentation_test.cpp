#include "core/numeric/parallel.h"
#include "core/segmentation/checks.h"
#include "core/segmentation/course.h"
#include "core/segmentation/mixture.h"
#include "core/segmentation/refusal.h"
#include "core/segmentation/regrouping.h"
#include "core/simulation/planted_segments.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <hwy/targets.h>

#include <numbers>

namespace chronoscope::tests {
namespace {

namespace seg = segmentation;

seg::Course courseOfValues(const Matrix& values, std::vector<double> times = {}, Scale scale = Scale::Log) {
    const ExpressionTable table{.values = values};
    SampleSheet sheet;
    for (Index sample = 0; sample < values.cols(); ++sample) {
        sheet.records.push_back({.time = times.empty() ? static_cast<double>(sample) : times[sample]});
    }
    return seg::prepareCourse({table, sheet, scale}, allIndices(values.rows()), allIndices(values.cols()));
}

Indices automaticCuts(const FloatMatrix& values) {
    const seg::Tilings tilings = seg::findTilings(values, {});
    return tilings.at(bestCount(tilings)).cuts();
}

/// F of the specification, term by term, in double precision.
double regroupingByFormula(const std::array<Matrix, 2>& windows, const seg::PrototypePair& prototypes) {
    const auto genes = static_cast<double>(windows[0].rows());
    std::array<Matrix, 2> a;
    double sharpness = 0;
    for (const int side : {0, 1}) {
        a[side].resize(windows[side].rows(), prototypes[side].cols());
        for (Index g = 0; g < a[side].rows(); ++g) {
            for (Index i = 0; i < a[side].cols(); ++i) {
                const Vector apart =
                    windows[side].row(g).transpose().normalized() - prototypes[side].col(i).normalized();
                a[side](g, i) = std::exp(-7 * apart.squaredNorm() / 4);
            }
            a[side].row(g) /= a[side].row(g).sum();
        }
        sharpness += (a[side].array() * (static_cast<double>(a[side].cols()) * a[side].array()).log()).sum() / genes;
    }
    const Matrix w = a[0].transpose().lazyProduct(a[1]) / genes;
    const auto r = static_cast<double>(w.rows());
    const auto c = static_cast<double>(w.cols());
    double dependence = 0;
    for (Index i = 0; i < w.rows(); ++i) {
        for (Index j = 0; j < w.cols(); ++j) {
            const double ofRow = w(i, j) / w.row(i).sum();
            const double ofColumn = w(i, j) / w.col(j).sum();
            dependence += ofRow * std::log(c * ofRow) / r + ofColumn * std::log(r * ofColumn) / c;
        }
    }
    return 1.4 * dependence - sharpness;
}

double gainByFormula(const Matrix& x, const seg::Mixture& mixture) {
    const auto density = [](const Vector& residual, const Vector& variances) {
        return ((-residual.array().square() / (2 * variances.array())).exp() /
                (2 * std::numbers::pi * variances.array()).sqrt())
            .prod();
    };
    const auto genes = static_cast<double>(x.rows());
    const Vector spread = x.colwise().squaredNorm() / genes;
    double sum = 0;
    for (Index g = 0; g < x.rows(); ++g) {
        double likelihood = (1 - mixture.weights.sum()) * density(x.row(g), mixture.variances);
        for (Index i = 0; i < mixture.weights.size(); ++i) {
            likelihood +=
                mixture.weights[i] * density(x.row(g).transpose() - mixture.prototypes.col(i), mixture.variances);
        }
        sum += std::log(likelihood / density(x.row(g), spread));
    }
    return (sum - static_cast<double>(mixture.weights.size()) * std::log(genes) / 2) / genes;
}

void forEachTiling(std::vector<seg::Window>& begun, Index points, seg::WindowLengths lengths,
                   const std::function<void()>& visit) {
    const Index first = begun.empty() ? 0 : begun.back().end();
    if (first == points && begun.size() > 1) {
        visit();
    }
    for (Index length = lengths.shortest; length <= std::min(lengths.longest, points - first); ++length) {
        begun.push_back({first, length});
        forEachTiling(begun, points, lengths, visit);
        begun.pop_back();
    }
}

} // namespace

class SegmentationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void theProgrammeAgreesWithTryingEveryTiling() {
        Random random(1);
        for (int trial = 0; trial < 60; ++trial) {
            const Index shortest = 1 + random.below(3);
            const seg::WindowLengths lengths{shortest, shortest + random.below(4)};
            const Index points = 2 + random.below(12);
            const std::vector<seg::Window> windows = seg::usableWindows(points, lengths);
            // Whole numbers, so that there are ties to break.
            const Matrix scores = normalMatrix(std::ssize(windows), std::ssize(windows), random).array().round();
            const auto placeOf = [&](seg::Window window) {
                return std::ranges::find(windows, window) - windows.begin();
            };
            seg::Tilings expected;
            std::vector<seg::Window> tried;
            forEachTiling(tried, points, lengths, [&] {
                double score = 0;
                for (std::size_t i = 0; i < tried.size(); ++i) {
                    score += scores(placeOf(tried[i]), placeOf(tried[i])) +
                             (i > 0 ? scores(placeOf(tried[i - 1]), placeOf(tried[i])) : 0);
                }
                if (!expected.contains(std::ssize(tried)) || score > expected[std::ssize(tried)].score) {
                    expected[std::ssize(tried)] = {tried, score};
                }
            });
            const seg::Tilings found = seg::bestTilings(
                windows, [&](Index i) { return scores(i, i); }, [&](Index i, Index j) { return scores(i, j); });
            QCOMPARE(found.size(), expected.size());
            for (const auto& [count, tiling] : expected) {
                QCOMPARE(found.at(count).score, tiling.score);
                QCOMPARE(found.at(count).cuts(), tiling.cuts());
            }
        }
    }

    void theGainIsTheMixturesLikelihoodOnEveryInstructionSet() {
        const FloatMatrix values = courseOfValues(simulation::plantSegments({.genes = 333}).values).values.leftCols(5);
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const Index clusters : {Index{2}, Index{3}, seg::maxClusters}) {
                const seg::Mixture mixture = seg::fitMixture(values, clusters, 2, Random(1));
                VERIFY_NEAR(mixture.gain, gainByFormula(values.cast<double>(), mixture), 1e-4);
            }
        }
    }

    void theRegroupingGradientMatchesFiniteDifferences() {
        Random random(2);
        const std::array windows{normalMatrix(150, 4, random), normalMatrix(150, 6, random)};
        const seg::SphericalWindow left(windows[0].cast<float>(), 3, 1, Random(1));
        const seg::SphericalWindow right(windows[1].cast<float>(), 4, 1, Random(1));
        seg::RegroupingObjective objective(left, right, 1.4);
        for (int trial = 0; trial < 5; ++trial) {
            const seg::PrototypePair at{normalMatrix(4, 3, random), normalMatrix(6, 4, random)};
            seg::PrototypePair gradient;
            VERIFY_NEAR(objective.evaluate(at, gradient), regroupingByFormula(windows, at), 1e-5);
            for (const int side : {0, 1}) {
                for (Index i = 0; i < at[side].size(); ++i) {
                    seg::PrototypePair above = at;
                    seg::PrototypePair below = at;
                    above[side](i) += 1e-5;
                    below[side](i) -= 1e-5;
                    VERIFY_NEAR(gradient[side](i),
                                (regroupingByFormula(windows, above) - regroupingByFormula(windows, below)) / 2e-5,
                                2e-6);
                }
            }
        }
        const seg::Regrouping best = objective.minimise();
        VERIFY_NEAR(best.objective, regroupingByFormula(windows, best.prototypes), 1e-5);
        VERIFY_BELOW(best.objective, regroupingByFormula(windows, {left.centres, right.centres}));
    }

    void plantedTilingsAreRecovered() {
        int byMixture = 0;
        int byRegrouping = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const auto planted = simulation::plantSegments({.seed = seed});
            const FloatMatrix values = courseOfValues(planted.values).values;
            byMixture += automaticCuts(values) == planted.cuts ? 1 : 0;
            const seg::Tilings published = seg::findTilings(values, {.method = seg::Method::Regrouping});
            byRegrouping += published.at(std::ssize(planted.cuts) + 1).cuts() == planted.cuts ? 1 : 0;
        }
        QVERIFY2(byMixture >= 17, qPrintable(QString::number(byMixture)));
        QVERIFY2(byRegrouping >= 9, qPrintable(QString::number(byRegrouping)));
    }

    void replicatesGapsUnevenTimesAndAWildValueLeaveTheCuts() {
        Random random(3);
        const auto planted = simulation::plantSegments({.seed = 4, .noise = 0.5});
        Matrix values = planted.values.replicate(1, 2) + 0.5 * normalMatrix(1000, 48, random);
        values = withGaps(values, 0.15, random);
        values(7, 9) = 450;
        values.row(8).setConstant(missing);
        values.row(9).setConstant(2);
        std::vector<double> times;
        times.reserve(48);
        for (Index sample = 0; sample < 48; ++sample) {
            times.push_back(std::pow(sample % 24, 1.5));
        }
        const Indices shuffled = random.permutation(48);
        const seg::Course course = courseOfValues(pickColumns(values, shuffled), pick(times, shuffled));
        QCOMPARE(course.times.size(), 24U);
        QCOMPARE(course.genes.size(), 998U);
        QCOMPARE(automaticCuts(course.values), planted.cuts);
    }

    void gapsAreFilledInRealTimeAndZerosByWhatTheyMean() {
        Random random(4);
        const std::vector<double> times{0, 1, 2, 3, 4, 5, 9, 10, 11, 12};
        Matrix logs = normalMatrix(100, 10, random);
        logs(0, 5) = std::lerp(logs(0, 4), logs(0, 6), 0.2);
        logs(0, 0) = logs(0, 1);
        Matrix intensities = (10 + logs.array()).unaryExpr([](double value) { return std::exp2(value); });
        intensities(0, 5) = 0;
        intensities(0, 0) = missing;
        const FloatMatrix expected = courseOfValues(logs, times).values;
        QVERIFY(courseOfValues(intensities, times, Scale::Linear).values.isApprox(expected, 1e-4F));

        intensities.topLeftCorner(10, 5).setZero(); // Genes that switch on.
        const seg::Course switching = courseOfValues(intensities, times, Scale::Linear);
        QCOMPARE(switching.genes.size(), 100U);
        VERIFY_BELOW(switching.values(3, 0), -1);
    }

    void noiseHasNoStructureAndPlantedGroupsDo() {
        Random random(5);
        const seg::Options quick{.starts = 5};
        for (const bool unequal : {false, true}) {
            Matrix noise = normalMatrix(1000, 18, random);
            for (Index gene = 0; unequal && gene < noise.rows(); ++gene) {
                noise.row(gene) *= std::exp(random.normal(0, 0.5));
            }
            const FloatMatrix values = courseOfValues(noise).values;
            QVERIFY(!seg::checkStructure(values, seg::findTilings(values, quick), quick).found());
        }
        const auto planted = simulation::plantSegments({.points = 18});
        const FloatMatrix values = courseOfValues(planted.values).values;
        const seg::Tilings tilings = seg::findTilings(values, quick);
        VERIFY_BELOW(1, seg::checkStructure(values, tilings, quick).margin());
        const seg::Halves halves = seg::searchHalves(values, quick);
        for (const seg::Cut& cut : seg::describe(values, tilings.at(bestCount(tilings)), quick).cuts) {
            QCOMPARE(cut.cause, seg::CutCause::Regrouping);
            QCOMPARE(cut.shared.sum(), 1000.0);
            VERIFY_BELOW(0.7, halves.supportOf(cut.after, {}).exact);
            VERIFY_BELOW(halves.supportOf(cut.after + 1, {}).exact, 0.3);
        }
    }

    void cutsThroughGroupsThatPersistAreCalledForced() {
        const FloatMatrix values = courseOfValues(simulation::plantSegments({.loyalShare = 1}).values).values;
        const seg::Tilings tilings = seg::findTilings(values, {});
        for (const seg::Cut& cut : seg::describe(values, tilings.at(bestCount(tilings)), {}).cuts) {
            QCOMPARE(cut.cause, seg::CutCause::WindowLength);
        }
        for (const seg::Cut& cut : seg::describe(values, tilings.at(8), {}).cuts) {
            QCOMPARE(cut.cause, seg::CutCause::SegmentCount);
        }
    }

    void theSampledSearchOfManyGenesFindsTheSameCuts() {
        const auto planted = simulation::plantSegments({.seed = 2, .genes = 12'000, .points = 12});
        QCOMPARE(automaticCuts(courseOfValues(planted.values).values), planted.cuts);
    }

    void threadsChangeNothing() {
        const FloatMatrix values = courseOfValues(simulation::plantSegments({.genes = 300}).values).values;
        for (const seg::Method method : {seg::Method::Mixture, seg::Method::Regrouping}) {
            std::array<double, 2> scores{};
            for (const int i : {0, 1}) {
                withThreads(1 + 3 * i, [&] { scores[i] = seg::findTilings(values, {.method = method}).at(5).score; });
            }
            QVERIFY(scores[0] == scores[1]);
        }
    }

    void impossibleCoursesAreRefused() {
        Random random(6);
        const FloatMatrix values = normalMatrix(50, 7, random).cast<float>();
        QVERIFY_THROWS_EXCEPTION(seg::Refusal, std::ignore = seg::findTilings(values.leftCols(5), {}));
        QVERIFY_THROWS_EXCEPTION(seg::Refusal, std::ignore = seg::findTilings(values, {.lengths = {3, 3}}));
        QVERIFY_THROWS_EXCEPTION(seg::Refusal, std::ignore = courseOfValues(Matrix::Ones(50, 8)));
        QVERIFY_THROWS_EXCEPTION(seg::Refusal,
                                 std::ignore = courseOfValues(normalMatrix(1, 8, random).replicate(50, 1)));
    }
};

const bool segmentationTestAdded = addSuite<SegmentationTest>("segmentation_test");

} // namespace chronoscope::tests

#include "segmentation_test.moc"
