#include "core/comparison/comparison.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"
#include "core/stats/moderated_t.h"

#include <algorithm>

namespace chronoscope::comparison {
namespace {

Vector clusterDistances(const Profiles& profiles, const std::vector<ChainState>& states) {
    const Matrix toCurve = profiles.basis.difference(1) * profiles.toDifference;
    Vector sum = Vector::Zero(profiles.genes());
    for (const ChainState& state : states) {
        const Vector norms = (toCurve * state.means.bottomRows(toCurve.cols())).colwise().norm();
        for (Index gene = 0; gene < sum.size(); ++gene) {
            sum[gene] += norms[state.labels[gene]];
        }
    }
    return sum / (static_cast<double>(states.size()) * std::sqrt(toCurve.rows()));
}

/// Each control sample with a treated one of the same time, while there is one.
std::vector<std::pair<Index, Index>> matchedSamples(const Design& design) {
    std::vector<std::pair<Index, Index>> pairs;
    for (const double time : sampledTimes(design)) {
        const auto of = [&](Index condition) {
            return indicesWhere(std::ssize(design),
                                [&](Index i) { return design[i].time == time && design[i].condition == condition; });
        };
        const Indices control = of(0);
        const Indices treated = of(1);
        for (std::size_t i = 0; i < std::min(control.size(), treated.size()); ++i) {
            pairs.emplace_back(control[i], treated[i]);
        }
    }
    return pairs;
}

/// The paper's false discovery rate. One exchange serves all genes, which keeps their correlations.
Vector permutationRates(const Matrix& logs, const Design& design, const Vector& distance, const Options& options,
                        std::uint64_t seed, Progress progress) {
    constexpr Index firstStream = 100;
    const auto pairs = matchedSamples(design);
    std::vector<Vector> nulls(options.permutations);
    parallelFor(options.permutations, {}, [&](Index round) {
        Random random(seed, firstStream + round);
        Design exchanged = design;
        for (const auto& [control, treated] : pairs) {
            if (random.below(2) == 1) {
                std::swap(exchanged[control].column, exchanged[treated].column);
            }
        }
        const Profiles profiles(logs, exchanged);
        nulls[round] = clusterDistances(
            profiles,
            sampleChain(profiles.points, options.sampler, random, progress.part(1.0 / options.permutations)).states);
        std::ranges::sort(nulls[round]);
    });
    const Indices order = ascendingOrder(distance);
    Vector rates(distance.size());
    double least = 1;
    for (Index rank = 0; rank < distance.size(); ++rank) {
        double asLarge = 0;
        for (const Vector& null : nulls) {
            asLarge += static_cast<double>(null.end() - std::ranges::lower_bound(null, distance[order[rank]]));
        }
        least = std::min(least, asLarge / options.permutations / static_cast<double>(distance.size() - rank));
        rates[order[rank]] = least;
    }
    return rates;
}

/// Where there are tests of the subjects' levels, they get a fifth of the error rate.
Vector withLevels(const Vector& p, const Vector& levelP) {
    return (p + levelP).array().isNaN().select(p, (p / 0.8).cwiseMin(levelP / 0.2).cwiseMin(1));
}

Estimate estimateWith(const Matrix& toCurve, const GeneFit& fit, double variance, double degrees, double tail) {
    const Index size = toCurve.cols();
    const Matrix spread =
        fit.covariance.size() > 0 ? Matrix(toCurve * fit.covariance.bottomRightCorner(size, size)) : toCurve;
    const double critical = degrees > 0 ? criticalT(tail, degrees) : missing;
    return {toCurve * fit.coordinates.tail(size),
            critical * (variance * spread.cwiseProduct(toCurve).rowwise().sum()).cwiseSqrt()};
}

} // namespace

Comparison::Comparison(const Matrix& logs, const Design& pair, const Options& options, std::uint64_t seed,
                       Progress progress)
    : Clustered{{logs, pair, progress.part(0.03)}} {
    const bool permutes = options.test == Test::Permutation;
    if (profiles.basis.differences == 0) {
        throw Refusal(Refusal::Cause::NothingLeft);
    }
    if (profiles.basis.residualDegrees() == 0) {
        throw Refusal(Refusal::Cause::TooFewSamples);
    }
    if (permutes && matchedSamples(pair).empty()) {
        throw Refusal(Refusal::Cause::NoMatchedTimes);
    }
    const double clusteringShare = permutes ? 2.0 / (2 + options.permutations) : 1;
    clustering = clusterPoints(profiles.points, options.sampler, seed, progress.part(0.95 * clusteringShare));
    own = splineTests(profiles);
    guided = guidedTests(profiles, clustering, own, progress.part(0));
    distance = clusterDistances(profiles, clustering.states);
    clustering.states = std::vector<ChainState>();
    levelP = levelTests(profiles);
    const Matrix apart = differences(allIndices(profiles.genes()));
    change = apart.colwise().mean().transpose();
    ownDistance = apart.cwiseAbs2().colwise().mean().cwiseSqrt().transpose();
    if (permutes) {
        p.setConstant(profiles.genes(), missing);
        q = permutationRates(logs, pair, distance, options, seed, progress.part(0.95 * (1 - clusteringShare)));
    } else {
        const Vector& unguided = options.test == Test::Edge ? own.plainP : own.p;
        p = options.test == Test::Guided ? withLevels(guided.p, levelP) : unguided;
        q = benjaminiHochberg(p);
    }
    const Indices unseen = indicesWhere(q.size(), [&](Index gene) { return profiles.fits[gene].evidenceDegrees == 0; });
    for (Vector* values : {&distance, &ownDistance, &change, &q}) {
        (*values)(unseen).setConstant(missing);
    }
    called = indicesWhere(q.size(), [&](Index gene) { return q[gene] <= options.falseDiscoveryRate; });
    progress.advance(0.02);
}

Matrix Comparison::differences(const Indices& genes) const {
    return product(Form::AB, Matrix(profiles.basis.curve(1) - profiles.basis.curve(0)), profiles.coordinates(genes));
}

GeneFit Comparison::refit(const Matrix& logs, Index gene) const {
    return profiles.basis.fit(logs(profiles.rows[gene], columnsOf(profiles.design)).transpose());
}

Estimate Comparison::curveOf(Index gene, const GeneFit& fit, Index condition) const {
    return estimateWith(profiles.basis.curve(condition), fit, own.variance[gene], own.degrees[gene], 0.025);
}

Estimate Comparison::differenceOf(Index gene, const GeneFit& fit) const {
    return estimateWith(profiles.basis.difference(1), fit, own.variance[gene], own.degrees[gene],
                        0.025 / static_cast<double>(profiles.basis.differences));
}

Indices timesApart(const Estimate& difference) {
    return indicesWhere(difference.value.size(),
                        [&](Index time) { return std::abs(difference.value[time]) > difference.margin[time]; });
}

} // namespace chronoscope::comparison
