#include "core/comparison/quick_draws.h"
#include "core/comparison/seating.h"
#include "core/numeric/splines.h"
#include "support/conditions.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <hwy/targets.h>

namespace chronoscope::tests {
namespace {

using comparison::ChainState;
using comparison::Labels;

std::vector<ChainState> randomStates(Index genes, Random& random) {
    std::vector<ChainState> states(12);
    for (ChainState& state : states) {
        for (Index gene = 0; gene < genes; ++gene) {
            state.labels.push_back(gene < 4 || random.uniform() < 0.6 ? gene % 4 : random.below(4));
        }
        state.means.resize(1, 4);
    }
    return states;
}

Matrix togetherIn(const Labels& labels) {
    return Matrix::NullaryExpr(std::ssize(labels), std::ssize(labels),
                               [&](Index a, Index b) { return labels[a] == labels[b] ? 1.0 : 0.0; });
}

/// Size times predictive density, in double precision and as the formula has it.
double directWeight(const comparison::Seating& seating, const comparison::Guests& guests, Index guest, Index cluster) {
    const double own = guests.seats[guest] == cluster ? 1 : 0;
    const double w = guests.scales[guest];
    double weight = seating.sizes[cluster] - own;
    for (Index axis = 0; axis < seating.axes; ++axis) {
        const double z = guests.points[axis * guests.stride + guest];
        const double h = 1 / (seating.priorPrecisions[axis] + seating.precisions[cluster] - own / w);
        const double m = h * (seating.sums[axis * seating.stride + cluster] - own * z / w);
        weight *= std::exp(-(z - m) * (z - m) / (2 * (w + h))) / std::sqrt(w + h);
    }
    return weight;
}

} // namespace

class ClusteringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fourCubicSplinesAreBernsteinsPolynomials() {
        const std::vector<double> times{0, 1, 2, 3, 4, 5, 6, 8};
        QVERIFY(BSplines(times, 4).at(std::array{4.0}).isApprox(Matrix{{1, 3, 3, 1}} / 8));
        QVERIFY(BSplines(times, 7).at(subdivided(times, 3)).rowwise().sum().isOnes(1e-12));
    }

    void seatsAreWeighedByTheFormulaOnEveryInstructionSet() {
        constexpr Index clusters = 19;
        Random random(1);
        const FloatMatrix points = normalMatrix(16, 7, random).cast<float>();
        const FloatMatrix sums = 5 * normalMatrix(32, 7, random).cast<float>();
        const FloatVector scales = FloatVector::LinSpaced(16, 0.5, 2);
        const FloatVector priors = FloatVector::LinSpaced(7, 0.01F, 1);
        FloatVector sizes = FloatVector::Zero(32);
        sizes.head(clusters).setLinSpaced(3, 21);
        std::array<std::int32_t, 16> seats{};
        std::iota(seats.begin(), seats.end(), -1);
        const comparison::Seating seating{clusters, 7, 32, priors.data(), sizes.data(), sizes.data(), sums.data()};
        const comparison::Guests guests{points.data(), 16, scales.data(), seats.data()};
        Matrix direct = Matrix::NullaryExpr(
            16, clusters, [&](Index guest, Index cluster) { return directWeight(seating, guests, guest, cluster); });
        direct.array().colwise() /= direct.array().rowwise().sum().eval();
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            FloatMatrix chances(16, clusters);
            comparison::seatChances(seating, guests, chances.data());
            VERIFY_BELOW((chances.cast<double>() - direct).norm(), 1e-4);
            FloatVector weights(32);
            const float total =
                comparison::seatWeights(seating, {&points(5, 0), 16, &scales[5], &seats[5]}, weights.data());
            VERIFY_BELOW((weights.head(clusters).cast<double>() / total - direct.row(5).transpose()).norm(), 1e-4);
        }
    }

    void gammaDrawsHaveTheirMeanAndVariance() {
        comparison::QuickDraws draws(1);
        const Eigen::ArrayXd drawn = Eigen::ArrayXd::NullaryExpr(100'000, [&] { return draws.gamma(4.5); });
        VERIFY_NEAR(drawn.mean(), 4.5, 0.03);
        VERIFY_NEAR((drawn - 4.5).square().mean(), 4.5, 0.1);
    }

    void plantedClustersAreFoundWithGapsToo() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            const auto set = simulation::simulateFourClusters(seed);
            const bool hasGaps = seed % 2 == 0;
            const comparison::Profiles profiles(withGaps(set.logs, hasGaps ? 0.02 : 0, random), designOf(set));
            const Matrix table = confusionOf(set, comparison::clusterPoints(profiles.points, {}, seed).clusters);
            QVERIFY(hasGaps || table.cols() == 4);
            VERIFY_BELOW(hasGaps ? 135 : 147, table.rowwise().maxCoeff().sum());
        }
    }

    void noiseIsOneCluster() {
        Random random(1);
        const comparison::Profiles profiles(normalMatrix(500, 8, random), designOf({{0, 1, 2, 3, 4, 5, 6, 7}}, 1));
        VERIFY_BELOW(480, comparison::membersOf(comparison::clusterPoints(profiles.points, {}, 1).clusters)[0].size());
    }

    void dahlsStateIsNearestToTheMeanMatrix() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Random random(seed);
            const std::vector<ChainState> states = randomStates(30, random);
            Matrix average = Matrix::Zero(30, 30);
            for (const ChainState& state : states) {
                average += togetherIn(state.labels) / states.size();
            }
            const auto loss = [&](const ChainState& state) {
                return (togetherIn(state.labels) - average).squaredNorm();
            };
            VERIFY_NEAR(loss(states[comparison::dahlState(states)]), loss(std::ranges::min(states, {}, loss)), 1e-9);
            VERIFY_NEAR(comparison::dahlLoss(states[0].labels, states) + average.squaredNorm(), loss(states[0]), 1e-9);
        }
    }

    void adjustedRandIsThatOfMclust() {
        VERIFY_NEAR(comparison::adjustedRand({0, 0, 0, 1, 1, 1, 2, 2}, {0, 0, 1, 1, 1, 2, 2, 2}), 0.2380952, 1e-6);
        QCOMPARE(comparison::adjustedRand({0, 0, 1, 2}, {2, 2, 0, 1}), 1.0);
    }

    void aGeneBetweenTwoClustersBelongsToBoth() {
        Random random(1);
        Matrix points = 0.3 * normalMatrix(3, 401, random);
        points.row(0).head(200).array() += 1.5;
        points.row(0).segment(200, 200).array() -= 1.5;
        points.col(400) = points.leftCols(400).rowwise().mean();
        const auto found = comparison::clusterPoints(points, {}, 1);
        VERIFY_BELOW(0.95, found.memberships[0][0].probability);
        QVERIFY(found.clusters[0] != found.clusters[200]);
        for (const Index cluster : {found.clusters[0], found.clusters[200]}) {
            const auto share = std::ranges::find(found.memberships[400], cluster, &comparison::Membership::cluster);
            QVERIFY(share != found.memberships[400].end() && share->probability > 0.15);
        }
    }

    void manyClustersAreGatheredIntoThePlantedGroups() {
        Random random(1);
        const Matrix groups = normalMatrix(6, 5, random);
        const Matrix clusters = 0.12 * normalMatrix(6, 40, random);
        Matrix points = 0.05 * normalMatrix(6, 1200, random);
        Labels truth;
        for (Index gene = 0; gene < points.cols(); ++gene) {
            points.col(gene) += groups.col(gene % 5) + clusters.col(gene % 40);
            truth.push_back(gene % 5);
        }
        const auto found = comparison::clusterPoints(points, {}, 1);
        QVERIFY(found.isGrouped && comparison::labelCount(found.groups) < 10);
        VERIFY_BELOW(0.9, found.groupAgreement);
        for (const Indices& group : comparison::membersOf(found.groups)) {
            QCOMPARE(std::ranges::count(pick(truth, group), truth[group[0]]), std::ssize(group));
        }
    }
};

const bool clusteringTestAdded = addSuite<ClusteringTest>("clustering_test");

} // namespace chronoscope::tests

#include "clustering_test.moc"
