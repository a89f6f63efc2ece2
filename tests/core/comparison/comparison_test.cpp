#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "support/conditions.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

using comparison::Comparison;
using comparison::Design;

constexpr Index plantedGenes = 100;

/// 1,000 genes with waves that the conditions share, levels for batches and subjects, and noise of 0.3. The first
/// hundred differ by `change`.
Matrix plantedDifferences(const Design& design, const std::function<double(double)>& change, Random& random) {
    Matrix logs = 0.3 * normalMatrix(1000, std::ssize(design), random);
    const Matrix levels = normalMatrix(1000, 20, random);
    for (const comparison::Sample& sample : design) {
        logs.col(sample.column) += levels.col(0) * std::sin(0.7 * sample.time) + levels.col(1 + sample.batch) +
                                   0.5 * levels.col(5 + sample.subject);
        logs.col(sample.column).head(plantedGenes).array() += sample.condition == 1 ? change(sample.time) : 0;
    }
    return logs;
}

Design withPeople(Design design, Index replicates, bool nested) {
    for (comparison::Sample& sample : design) {
        sample.subject = sample.column % replicates + (nested ? replicates * sample.condition : 0);
    }
    return design;
}

Design withBatches(Design design) {
    Random random(3);
    for (comparison::Sample& sample : design) {
        sample.batch = random.uniform() < (sample.condition == 0 ? 0.25 : 0.75) ? 1 : 0;
    }
    return design;
}

/// What indicators of batches, subjects, times and, if asked, of the condition at each time leave unexplained.
double unexplainedSquares(const Vector& values, const Design& design, bool withConditions) {
    const Indices seen = indicesWhere(values.size(), [&](Index i) { return !std::isnan(values[i]); });
    Matrix model = Matrix::Zero(std::ssize(seen), 20);
    for (Index row = 0; row < model.rows(); ++row) {
        const comparison::Sample& sample = design[seen[row]];
        model(row, sample.batch) = model(row, 2 + sample.subject) = model(row, 10 + std::lround(sample.time)) = 1;
        model(row, 15 + std::lround(sample.time)) = withConditions && sample.condition == 1 ? 1 : 0;
    }
    const Matrix y = values(seen);
    const Matrix fitted = solveNormalEquations(product(Form::AtB, model, model), product(Form::AtB, model, y));
    return (y - product(Form::AB, model, fitted)).squaredNorm();
}

comparison::Refusal::Cause refusalOf(const Design& design) {
    Random random(1);
    try {
        std::ignore =
            Comparison(normalMatrix(50, std::ssize(design), random), comparison::againstControl(design, 1), {}, 1);
    } catch (const comparison::Refusal& refusal) {
        return refusal.cause;
    }
    throw std::runtime_error("not refused");
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sumsOfSquaresAreThoseOfDirectRegression() {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            Random random(seed);
            Design design = designOf({{0, 1, 2, 3, 4}, {0, 1, 2, 3, 4}}, 4);
            design = seed % 3 == 0 ? design : withPeople(design, 4, seed % 3 == 1);
            design = seed % 2 == 0 ? design : withBatches(design);
            const Vector values = withGaps(normalMatrix(40, 1, random), 0.1 * static_cast<double>(seed % 5), random);
            const comparison::GeneFit fit = comparison::Basis(design).fit(values);
            VERIFY_NEAR(fit.residualSquares, unexplainedSquares(values, design, true), 1e-5);
            VERIFY_NEAR(fit.residualSquares + fit.evidence.squaredNorm(), unexplainedSquares(values, design, false),
                        1e-5);
        }
    }

    void everyDesignKeepsItsErrorRateAndFindsTheChange_data() {
        QTest::addColumn<Design>("design");
        QTest::addColumn<double>("gaps");
        const std::vector<double> six{0, 2, 4, 6, 8, 10};
        const std::vector<double> eleven = toStdVector(Vector::LinSpaced(11, 0, 10));
        QTest::newRow("replicates") << designOf({six, six}, 3) << 0.0;
        QTest::newRow("one replicate") << designOf({eleven, eleven}, 1) << 0.0;
        QTest::newRow("two times") << designOf({{0, 10}, {0, 10}}, 3) << 0.0;
        QTest::newRow("gaps") << designOf({six, six}, 3) << 0.2;
        QTest::newRow("batches") << withBatches(designOf({six, six}, 3)) << 0.05;
        QTest::newRow("paired") << withPeople(designOf({six, six}, 3), 3, false) << 0.05;
        QTest::newRow("nested") << withPeople(designOf({six, six}, 4), 4, true) << 0.05;
        QTest::newRow("times in turn") << designOf({six, {1, 3, 5, 7, 9}}, 3) << 0.0;
        QTest::newRow("times in turn, one replicate") << designOf({six, {1, 3, 5, 7, 9}}, 1) << 0.0;
        QTest::newRow("some times shared") << designOf({six, {0, 3, 6, 9, 10}}, 3) << 0.0;
        QTest::newRow("fewer times") << designOf({eleven, {0, 5, 10}}, 3) << 0.0;
    }

    void everyDesignKeepsItsErrorRateAndFindsTheChange() {
        QFETCH(Design, design);
        QFETCH(double, gaps);
        Random random(1);
        const Matrix logs =
            withGaps(plantedDifferences(design, [](double t) { return 0.4 * t; }, random), gaps, random);
        const Comparison found(logs, comparison::againstControl(design, 1), {.sampler = {30, 15, 2}}, 1);
        VERIFY_NEAR((found.own.p.tail(900).array() < 0.05).cast<double>().mean(), 0.05, 0.03);
        const Index right = (found.q.head(plantedGenes).array() <= 0.05).count();
        VERIFY_BELOW(90, right);
        VERIFY_BELOW(std::ssize(found.called) - right, 12);
        VERIFY_NEAR(found.change.head(plantedGenes).mean(), 2, 0.15);
    }

    void aConstantDifferenceIsJudgedAgainstTheSubjects() {
        Random random(1);
        const Design design = withPeople(designOf({{0, 2, 4, 6}, {0, 2, 4, 6}}, 4), 4, true);
        const Comparison found(plantedDifferences(design, [](double) { return 2.5; }, random), design, {}, 1);
        VERIFY_NEAR((found.levelP.tail(900).array() < 0.05).cast<double>().mean(), 0.05, 0.02);
        VERIFY_BELOW(90, (found.q.head(plantedGenes).array() <= 0.05).count());
        VERIFY_BELOW(found.called.size(), 110);
    }

    void aNoisierConditionGivesNoMoreFalseCalls() {
        const std::vector<double> ten = toStdVector(Vector::LinSpaced(10, 0, 9));
        for (const Design& design : {designOf({{0, 3, 6, 9}, {0, 3, 6, 9}}, 4), designOf({ten, ten}, 1)}) {
            Index right = 0;
            Index calls = 0;
            for (std::uint64_t seed = 1; seed <= 4; ++seed) {
                Random random(seed);
                Matrix logs = plantedDifferences(design, [](double t) { return 0.5 * t; }, random);
                logs.rightCols(logs.cols() / 2) += 0.85 * normalMatrix(logs.rows(), logs.cols() / 2, random);
                const Comparison found(logs, design, {.sampler = {30, 15, 2}}, seed);
                right += (found.q.head(plantedGenes).array() <= 0.05).count();
                calls += std::ssize(found.called);
            }
            VERIFY_BELOW(380, right);
            VERIFY_BELOW(calls - right, calls / 14);
        }
    }

    void bandsCoverTheTruthAndTellWhenCoursesPart() {
        Random random(1);
        const Design design = designOf({{0, 2, 4, 6, 8}, {0, 2, 4, 6, 8}}, 3);
        const Matrix logs =
            withGaps(plantedDifferences(design, [](double t) { return t > 3 ? 3 : 0; }, random), 0.05, random);
        const Comparison found(logs, design, {}, 1);
        const auto apart = [&](Index gene) { return timesApart(found.differenceOf(gene, found.refit(logs, gene))); };
        VERIFY_BELOW(88,
                     indicesWhere(plantedGenes, [&](Index gene) { return apart(gene) == Indices{2, 3, 4}; }).size());
        VERIFY_NEAR(indicesWhere(900, [&](Index i) { return !apart(plantedGenes + i).empty(); }).size(), 45, 20);
        VERIFY_NEAR(found.distance.head(plantedGenes).mean(), std::sqrt(27.0 / 5), 0.1);
    }

    void changedGenesAreCalledAlikeOnAnyThreads() {
        const auto set = simulation::simulateTwoConditions({.noise = 1}, 1);
        const Comparison found(set.logs, designOf(set), {}, 1);
        const Eigen::ArrayXd changed = set.changed.col(1).cast<double>();
        VERIFY_BELOW(395, changed(found.called).sum());
        VERIFY_BELOW(found.called.size(), 421);
        withThreads(1, [&] { QVERIFY(Comparison(set.logs, designOf(set), {}, 1).distance == found.distance); });
    }

    void guidingGainsPowerAndNeverCostsMoreThanHalf() {
        const auto set = simulation::simulateTwoConditions({}, 1);
        const Comparison guided(set.logs, designOf(set), {}, 1);
        QVERIFY((guided.p.array() <= 2.0001 * guided.own.p.array()).all());
        VERIFY_BELOW(Comparison(set.logs, designOf(set), {comparison::Test::Moderated}, 1).called.size(),
                     guided.called.size());
    }

    void onlyThePublishedPermutationsCallBystanders() {
        const auto set = simulation::simulateBystanders(1);
        const auto bystanders = [&](comparison::Test test) {
            return (Comparison(set.logs, designOf(set), {test}, 1).q.segment(100, 25).array() <= 0.05).count();
        };
        QCOMPARE(bystanders(comparison::Test::Guided), 0);
        VERIFY_BELOW(15, bystanders(comparison::Test::Permutation));
    }

    void impossibleDesignsAreRefused() {
        using enum comparison::Refusal::Cause;
        QCOMPARE(refusalOf(designOf({{0, 1, 2}, {1}}, 3)), OneTime);
        QCOMPARE(refusalOf(designOf({{0, 1, 2}, {3, 4, 5}}, 3)), NoCommonPeriod);
        Design confounded = designOf({{0, 1, 2}, {0, 1, 2}}, 2);
        for (comparison::Sample& sample : confounded) {
            sample.batch = 2 * sample.condition + sample.column % 2;
        }
        QCOMPARE(refusalOf(confounded), ConfoundedBatch);
    }
};

const bool comparisonTestAdded = addSuite<ComparisonTest>("comparison_test");

} // namespace chronoscope::tests

#include "comparison_test.moc"
