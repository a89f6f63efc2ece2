#include "core/annotation/anchored/lane_math.h"
#include "core/annotation/posterior.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

using annotation::Posterior;
using annotation::TimeGrid;

Vector bell(const TimeGrid& grid, double centre, double deviation) {
    return asVector(grid.points).unaryExpr([&](double time) {
        return -std::pow(annotation::timeDifference(time, centre, grid.period) / deviation, 2) / 2;
    });
}

const std::vector<double> unevenTimes{0, 2, 3, 6, 10};

} // namespace

class PosteriorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGaussianGivesItsOwnTopIntervalAndProbabilities() {
        const TimeGrid grid = TimeGrid::subdividing(unevenTimes, {}, 10);
        VERIFY_NEAR(grid.peak(bell(grid, 5.07, 0.5)), 5.07, 1e-9);
        const Posterior posterior(grid, 100 * bell(grid, 5, 0.5), 0.01);
        VERIFY_NEAR(posterior.interval().min, 5 - 0.98, 0.01);
        VERIFY_NEAR(posterior.interval().max, 5 + 0.98, 0.01);
        VERIFY_NEAR(posterior.probabilities({{{"early", 0, 4.5}, {"late", 4.5, 10}}})[0], 0.1587, 0.015);
        QVERIFY(!posterior.rivalTime());
    }

    void aSecondModeCountsFromAFifth() {
        const TimeGrid grid = TimeGrid::subdividing(unevenTimes, {}, 20);
        const auto rival = [&](double share) {
            const Vector mixture =
                (1 - share) * bell(grid, 2, 0.4).array().exp() + share * bell(grid, 8, 0.4).array().exp();
            return Posterior(grid, mixture.array().log(), 1).rivalTime();
        };
        VERIFY_NEAR(rival(0.25).value_or(0), 8, 0.05);
        QVERIFY(!rival(0.15));
    }

    void aCircleHasNoEnds() {
        const TimeGrid grid = TimeGrid::subdividing(std::vector<double>{1, 7, 13, 19}, 24, 12);
        VERIFY_NEAR(grid.peak(bell(grid, 23.9, 1)), 23.9, 1e-9);
        const Range interval = Posterior(grid, bell(grid, 23.9, 1), 1).interval();
        VERIFY_NEAR(annotation::wrapTime(interval.min, 24), 21.94, 0.03);
        VERIFY_NEAR(annotation::wrapTime(interval.max, 24), 1.86, 0.03);
    }

    void aBoundaryBelongsToTheEarlierPhase() {
        const Phases phases{{{"a", 0, 0.3}, {"b", 0.3, 1}}};
        QCOMPARE(phases.at(3 * 0.1), 0U);
        QCOMPARE(phases.at(0.31), 1U);
        QVERIFY(!phases.at(1.1) && !phases.at(missing));
    }

    void theStudentSumEqualsItsFormula() {
        Random random(9);
        for (const Index genes : {1, 15, 16, 33, 5003}) {
            const auto draw = [&] { return FloatVector(normalMatrix(genes, 1, random).cast<float>()); };
            const FloatVector observed = 30 * draw();
            const FloatVector expected = draw();
            const FloatVector present = (draw().array() > -1).cast<float>();
            const FloatVector variance = (3 * draw()).array().exp();
            const FloatVector floor = 1e-4F * draw().array().exp();
            const Eigen::ArrayXd y = (present.array() * (observed - expected).array()).cast<double>();
            const Eigen::ArrayXd scale = (2 * present.array() * variance.array() + floor.array()).cast<double>();
            const double direct = (-3 * (y.square() / (5 * scale)).log1p() - scale.log() / 2).sum();
            VERIFY_NEAR(annotation::studentLogLikelihood({{observed.data(), static_cast<std::size_t>(genes)},
                                                          expected.data(),
                                                          present.data(),
                                                          variance.data(),
                                                          2,
                                                          floor.data()}),
                        direct, 1e-4 + 1e-6 * std::abs(direct));
        }
    }
};

const bool posteriorTestAdded = addSuite<PosteriorTest>("posterior_test");

} // namespace chronoscope::tests

#include "posterior_test.moc"
