#include "core/comparison/comparison.h"
#include "core/numeric/parallel.h"
#include "core/numeric/splines.h"
#include "core/simulation/conditions.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {
namespace {

comparison::Design samplesOfSet(const simulation::Conditions& set) {
    comparison::Design design;
    for (Index sample = 0; sample < set.logs.cols(); ++sample) {
        design.push_back({sample, set.times[sample], set.conditions[sample]});
    }
    return design;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fourCubicSplinesAreBernsteinsPolynomials() {
        const std::vector<double> times{0, 1, 2, 3, 4, 5, 6, 8};
        QVERIFY(BSplines(times, 4).at(std::array{4.0}).isApprox(Matrix{{1, 3, 3, 1}} / 8));
        QVERIFY(BSplines(times, 7).at(subdivided(times, 3)).rowwise().sum().isOnes(1e-12));
    }

    void plantedClustersAreFound() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const auto set = simulation::simulateFourClusters(seed);
            const auto found =
                comparison::clusterPoints(comparison::Profiles(set.logs, samplesOfSet(set)).points, {}, seed).clusters;
            QCOMPARE(comparison::labelCount(found), 4);
            Matrix table = Matrix::Zero(4, 4);
            for (std::size_t gene = 0; gene < found.size(); ++gene) {
                ++table(set.modules[gene], found[gene]);
            }
            VERIFY_BELOW(147, table.rowwise().maxCoeff().sum());
        }
    }

    void changedGenesAreCalledAlikeOnAnyThreads() {
        const auto set = simulation::simulateTwoConditions({.noise = 1}, 1);
        const comparison::Comparison found(set.logs, samplesOfSet(set), {}, 1);
        const Eigen::ArrayXd changed = set.changed.col(1).cast<double>();
        VERIFY_BELOW(395, changed(found.called).sum());
        VERIFY_BELOW(found.called.size(), 421);
        withThreads(1,
                    [&] { QCOMPARE(comparison::Comparison(set.logs, samplesOfSet(set), {}, 1).called, found.called); });
    }
};

const bool comparisonTestAdded = addSuite<ComparisonTest>("comparison_test");

} // namespace chronoscope::tests

#include "comparison_test.moc"
