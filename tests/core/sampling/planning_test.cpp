#include "core/annotation/next_time.h"
#include "core/numeric/splines.h"
#include "core/sampling/cluster_curves.h"
#include "core/sampling/cross_validation.h"
#include "core/sampling/designs.h"
#include "core/simulation/bursts.h"
#include "core/stats/descriptive.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

using simulation::Bursts;

/// By strategy, after 12 times, as the mean of 30 sets.
Eigen::RowVector4d errorsAtTwelve(Bursts kind, double levelSpread) {
    Eigen::RowVector4d errors = Eigen::RowVector4d::Zero();
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const simulation::BurstCourse set = simulation::simulateBursts(kind, seed);
        Random random(seed, 1);
        const Vector levels = levelSpread * (4 + normalMatrix(150, 1, random).array());
        errors += sampling::replay({set.times, set.values.colwise() + levels}, set.truth.colwise() + levels, 12, seed)
                      .bottomRows(1) /
                  30;
    }
    return errors;
}

/// After 12 times chosen from, and interpolated in, a course whose genes have levels of their own. The first pair is
/// the default's and even spacing's error with each gene's mean matched; the last is the default's times on the log
/// ratios.
Eigen::Array3d errorsFromLevels(Bursts kind) {
    Eigen::Array3d errors = Eigen::Array3d::Zero();
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const simulation::BurstCourse set = simulation::simulateBursts(kind, seed);
        Random random(seed, 1);
        const Vector levels = 8 + 2 * normalMatrix(150, 1, random).array();
        const sampling::Course course{set.times, set.values.colwise() + levels};
        Indices design = sampling::evenDesign(set.times, allIndices(24), 6);
        while (design.size() < 12) {
            design.push_back(std::lround(sampling::roughnessGaps(course.only(design)).propose(set.times, 1).at(0)));
        }
        const auto missed = [&](const sampling::Course& known) {
            return Matrix(sampling::reconstruct(known, set.times, sampling::Levels::Learned) - set.truth);
        };
        const auto inShape = [](const Matrix& miss) { return (miss.colwise() - miss.rowwise().mean()).norm(); };
        errors += Eigen::Array3d(inShape(missed(course.only(design))),
                                 inShape(missed(course.only(sampling::evenDesign(set.times, allIndices(24), 12)))),
                                 missed(sampling::Course{set.times, set.values}.only(design)).norm());
    }
    return errors / 30 / std::sqrt(150 * 24);
}

double placingError(const std::vector<double>& referenceHours, std::uint64_t seed) {
    const simulation::Culture culture =
        simulation::simulateCulture({.seed = seed,
                                     .genes = 200,
                                     .referenceHours = referenceHours,
                                     .platform = simulation::CultureOptions::Platform::Sequencing,
                                     .sampleHours = toStdVector(Vector::LinSpaced(20, 2.2, 11.8))});
    return mean((timesOf(annotateCulture(culture)) - asVector(culture.trueHours)).cwiseAbs());
}

} // namespace

class PlanningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSplineIsNaturalAndInterpolates() {
        const std::vector<double> times{0, 1, 2};
        QVERIFY(sampling::splineWeights(times, times).isIdentity(1e-12));
        VERIFY_NEAR(sampling::splineWeights(times, std::array{0.5})(1, 0), 0.6875, 1e-12); // By hand, through 0, 1, 0.
        const std::vector<double> uneven{0, 1, 4, 5, 9};
        VERIFY_NEAR((asVector(uneven).transpose() * sampling::splineWeights(uneven, std::array{6.3}))(0), 6.3, 1e-12);
    }

    void roughnessBeatsEvenAndRandomSpacing() {
        for (const auto& [kind, bound] :
             {std::pair{Bursts::Easy, 1.05}, {Bursts::Moderate, 0.9}, {Bursts::Damped, 0.9}, {Bursts::Hard, 0.7}}) {
            const Eigen::RowVector4d errors = errorsAtTwelve(kind, 0);
            const Eigen::RowVector4d levelled = errorsAtTwelve(kind, 2);
            qInfo("set %d: roughness %.3f, published %.3f, even %.3f, random %.3f; with levels %.3f, even %.3f",
                  static_cast<int>(kind), errors[0], errors[1], errors[2], errors[3], levelled[0], levelled[2]);
            VERIFY_BELOW(errors[0], std::min(bound * errors[2], errors[3]));
            // An unknown level must be estimated, which costs any method a twelfth of the noise's variance.
            VERIFY_BELOW(levelled[0], std::min(1.08 * std::sqrt(errors[0] * errors[0] + 0.04 / 12), levelled[3]));
            const Eigen::Array3d fromLevels = errorsFromLevels(kind);
            qInfo("  against even: levels' times on ratios %.2f, means matched %.2f, unmatched %.2f",
                  fromLevels[2] / errors[2], fromLevels[0] / fromLevels[1], levelled[0] / levelled[2]);
            VERIFY_BELOW(fromLevels[0], bound * fromLevels[1]);
            VERIFY_BELOW(fromLevels[2], std::min(bound * errors[2], 1.03 * errors[0]));
        }
    }

    void levelsChangeNeitherThePlanNorTheVerdict() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const simulation::BurstCourse set = simulation::simulateBursts(static_cast<Bursts>(seed % 4), seed);
            Random random(seed, 1);
            const sampling::Course ratios =
                sampling::Course{set.times, set.values}.only(sampling::randomDesign(24, 9 + random.below(9), random));
            const Vector levels = 8 + 3 * normalMatrix(150, 1, random).array();
            const sampling::Course absolute{ratios.times, ratios.values.colwise() + levels};
            QCOMPARE(sampling::roughnessGaps(absolute).propose(set.times, 4),
                     sampling::roughnessGaps(ratios).propose(set.times, 4));
            QCOMPARE(sampling::Pilot(absolute).best({0}, allIndices(ratios.size()), 5),
                     sampling::Pilot(ratios).best({0}, allIndices(ratios.size()), 5));
            const auto surprise = [](const sampling::Course& course) {
                const auto last = sampling::lastSurprises(course, sampling::cautiousOrder(course.times)).at(2);
                return last.error / last.tolerated;
            };
            VERIFY_NEAR(surprise(absolute), surprise(ratios), 1e-6);
        }
    }

    void intervalsHoldTheTrueCurves() {
        for (const Bursts kind : {Bursts::Easy, Bursts::Moderate, Bursts::Damped, Bursts::Hard}) {
            for (const Index count : {12, 24}) {
                const simulation::BurstCourse set = simulation::simulateBursts(kind, 5, 900);
                const sampling::Course course = sampling::Course{set.times, set.values}.only(
                    sampling::evenDesign(set.times, allIndices(24), count));
                const Matrix missed = sampling::reconstruct(course, set.times, sampling::Levels::SetAside) - set.truth;
                const Vector widths = sampling::roughnessHalfWidths(course, set.times);
                const double held =
                    ((missed.cwiseAbs().rowwise() - widths.transpose()).array() < 0).cast<double>().mean();
                qInfo("set %d, %d times: %.3f within", static_cast<int>(kind), static_cast<int>(count), held);
                VERIFY_BELOW(0.92, held);
                VERIFY_BELOW(held, 0.99);
            }
        }
    }

    void publishedIntervalsStayOpenAtTheEnds() {
        for (Index count = 8; count <= 24; ++count) {
            const simulation::BurstCourse set = simulation::simulateBursts(Bursts::Hard, 1);
            const sampling::Course course{{set.times.begin(), set.times.begin() + count}, set.values.leftCols(count)};
            const Vector widths = sampling::Smoothers(course).halfWidths(0.8);
            // A spline follows its end points, so there a curve is about as uncertain as a measurement.
            VERIFY_BELOW(1.96 * 0.2 * 0.7, std::min(widths[0], widths[count - 1]));
        }
    }

    void gcvIsNearTrueCrossValidation() {
        int near = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const simulation::BurstCourse set = simulation::simulateBursts(static_cast<Bursts>(seed % 4), seed);
            Random random(seed, 1);
            const sampling::Smoothers smoothers(
                sampling::Course{set.times, set.values}.only(sampling::randomDesign(24, 8 + random.below(13), random)));
            near += static_cast<int>(std::abs(smoothers.byGcv() - smoothers.byLeavingOut()) <= 2);
        }
        qInfo("within 2 control points: %d of 400", near);
        VERIFY_BELOW(200, near);
    }

    void emFindsTheClustersAndTheNoise() {
        const simulation::BurstCourse set = simulation::simulateBursts(Bursts::Easy, 3);
        const Matrix basis = BSplines(set.times, 12).at(set.times);
        const sampling::ClusterCurves fit = sampling::fitClusterCurves(set.values, basis, 3);
        for (Index gene = 0; gene < 150; ++gene) {
            QCOMPARE(fit.clusters[gene], fit.clusters[gene % 3]);
        }
        VERIFY_NEAR(std::sqrt(fit.noise), 0.2, 0.02);
        VERIFY_BELOW(std::sqrt((fit.coefficients * basis.transpose() - set.truth).array().square().mean()), 0.08);
    }

    void aPilotsTimesLieWhereGenesMove() {
        const simulation::BurstCourse set = simulation::simulateBursts(Bursts::Hard, 1);
        const sampling::Pilot pilot({set.times, set.values});
        const Indices best = pilot.best({0, 23}, allIndices(24), 8);
        QVERIFY(std::all_of(best.begin() + 2, best.end(), [](Index column) { return column <= 9; }));
        VERIFY_BELOW(pilot.error(best), pilot.error(sampling::evenDesign(set.times, allIndices(24), 8)));
    }

    void itSaysStopOnlyOnceTheCourseIsKnown() {
        const auto mayStop = [](Bursts kind, Index count) {
            const simulation::BurstCourse set = simulation::simulateBursts(kind, 2);
            const sampling::Course course =
                sampling::Course{set.times, set.values}.only(sampling::evenDesign(set.times, allIndices(24), count));
            return std::ranges::all_of(sampling::lastSurprises(course, sampling::cautiousOrder(course.times)),
                                       [](const auto& one) { return one.error <= one.tolerated; });
        };
        QVERIFY(mayStop(Bursts::Easy, 24));
        QVERIFY(!mayStop(Bursts::Easy, 9));
        QVERIFY(!mayStop(Bursts::Hard, 12));
    }

    void theChosenReferenceTimeBeatsARandomOne() {
        double chosen = 0;
        double atRandom = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            Random random(seed, 2);
            const std::vector<double> grid = toStdVector(Vector::LinSpaced(21, 2, 12));
            std::vector<double> hours = distinctValues(pick(grid, sampling::randomDesign(21, 6, random)));
            std::vector<double> candidates;
            std::ranges::set_difference(grid, hours, std::back_inserter(candidates));
            const annotation::Annotation fitted = annotateCulture(
                simulation::simulateCulture({.seed = seed, .genes = 200, .referenceHours = hours, .samples = 4}));
            const auto with = [&](Index candidate) {
                std::vector<double> more = hours;
                more.push_back(candidates[candidate]);
                return placingError(distinctValues(more), seed) / 12;
            };
            chosen +=
                with(ascendingOrder(annotation::sharpeningBy(fitted, candidates).after.colwise().mean().transpose())
                         .front());
            atRandom += (with(random.below(15)) + with(random.below(15))) / 2;
        }
        qInfo("error in hours: chosen %.3f, random %.3f", chosen, atRandom);
        VERIFY_BELOW(chosen, atRandom);
    }

    void aPlanContinuesAndRefusesWhatCannotBeDone() {
        const Scratch scratch;
        const QStringList call = QStringList{"plan"} + scratch.flagsFor(findAnalysis("plan")->example());
        QCOMPARE(
            scratch.run(call + QStringList{"--candidates", "1,2,4,240 min,20", "--budget", "2", "--avoid", "0.5-1.5"})
                .status,
            0);
        QCOMPARE(scratch.table("plan")["time"].front(), "4");
        QCOMPARE(scratch.table("plan")["even_time"], (QStringList{"20", "4"}));
        VERIFY_CONTAINS(scratch.run(call + QStringList{"--candidates", "2,5"}).err, "No candidate is free");
        VERIFY_CONTAINS(scratch.run(call + QStringList{"--candidates", "1,4", "--budget", "3"}).err,
                        "free candidates number only 2");
        VERIFY_CONTAINS(scratch.run(call + QStringList{"--candidates", "1,noon"}).err, "“noon” is not a time");
        VERIFY_CONTAINS(scratch.run({"plan", "--samples", scratch.write("few.csv", "gene,0h,1h,2h\na,1.5,2,3\n")}).err,
                        "yours has 3");
        QCOMPARE(scratch.run({"pilot", "--example", "--budget", "6", "--force", "12", "--avoid", "1-2"}).status, 0);
        const QStringList times = scratch.table("plan")["time"];
        QVERIFY(times.size() == 6 && times.contains("12") && !times.contains("1") && !times.contains("2"));
    }

    void plantedCyclesAreFoundWithTheirPeriods() {
        const Scratch scratch;
        const QString said = scratch.run({"cycling", "--example"}).out;
        QVERIFY2(said.contains(QRegularExpression(R"(warm: (59|60|61)(\.\d)? min; cool: 8[3-7])")), qPrintable(said));
        const QStringList genes = scratch.table("cycling")["gene"].first(500);
        VERIFY_BELOW(480,
                     std::ranges::count_if(genes, [](const QString& gene) { return gene.mid(4).toInt() % 3 == 1; }));
    }

    void yeastGivesThePublishedFigures() {
        if (sharedFile({}).isEmpty()) {
            QSKIP("../shared/data is absent");
        }
        const Scratch scratch;
        QCOMPARE(scratch
                     .run({"cycling", "--samples", sharedFile("yeast/spellman1998_alpha.tsv.gz"),
                           sharedFile("yeast/spellman1998_cdc28.tsv.gz"), "--periods", "64,85"})
                     .status,
                 0);
        const QStringList known = readCsv(sharedFile("yeast/spellman1998_cycling800.tsv.gz"))["ORF"];
        const QStringList genes = scratch.table("cycling")["gene"].first(500);
        const auto among = std::ranges::count_if(genes, [&](const QString& gene) { return known.contains(gene); });
        qInfo("consensus genes among the 800: %d", static_cast<int>(among));
        VERIFY_NEAR(among, 397, 5);

        const InputPtr input = readInput(Role::Samples, {sharedFile("conditions/yeast_pramila_dense.tsv.gz")});
        const ExpressionTable& table = *std::get<ScaledTable>(input->content).table;
        const Indices cyclers = indicesWhere(table.values.rows(), [&](Index row) {
            return known.contains(toQString(table.genes[row])) && !table.values.row(row).hasNaN();
        });
        Eigen::RowVector4d errors = Eigen::RowVector4d::Zero();
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Indices rows = pick(cyclers, Random(seed).permutation(std::ssize(cyclers)));
            rows.resize(300);
            const Matrix first = pickRows(table.values, rows).leftCols(25);
            Matrix second = pickRows(table.values, rows).rightCols(25);
            second.colwise() += Vector(first.rowwise().mean() - second.rowwise().mean());
            errors +=
                sampling::replay({toStdVector(Vector::LinSpaced(25, 0, 120)), first}, second, 12, seed).bottomRows(1) /
                30;
        }
        qInfo("yeast: roughness %.3f, published %.3f, even %.3f, random %.3f", errors[0], errors[1], errors[2],
              errors[3]);
        VERIFY_BELOW(errors[0], std::min(1.05 * errors[2], errors[3]));
    }
};

const bool planningTestAdded = addSuite<PlanningTest>("planning_test");

} // namespace chronoscope::tests

#include "planning_test.moc"
