#include "core/annotation/nearest.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/descriptive.h"

#include <map>

namespace chronoscope::annotation {
namespace {

Matrix distancesBetween(const Matrix& reference, const Matrix& samples, Progress progress) {
    const Matrix known = (!reference.array().isNaN()).cast<double>();
    const Matrix values = reference.array().isNaN().select(0, reference);
    const Matrix squares = values.cwiseAbs2();
    Matrix distances(reference.cols(), samples.cols());
    parallelBlocks(samples.cols(), 16, progress, [&](Index first, Index size) {
        const auto block = samples.middleCols(first, size).array();
        const Matrix ownKnown = (!block.isNaN()).cast<double>();
        const Matrix own = block.isNaN().select(0, block);
        const Matrix sums = product(Form::AtB, squares, ownKnown) + product(Form::AtB, known, own.cwiseAbs2()) -
                            2 * product(Form::AtB, values, own);
        distances.middleCols(first, size) = (sums.cwiseMax(0).cwiseQuotient(product(Form::AtB, known, ownKnown)) *
                                             static_cast<double>(reference.rows()))
                                                .cwiseSqrt();
    });
    return distances;
}

double vote(const Indices& nearestFirst, const std::vector<double>& times, Index voters) {
    const auto asked = std::span(nearestFirst).first(voters);
    std::map<double, int> votes;
    for (const Index neighbour : asked) {
        ++votes[times[neighbour]];
    }
    return times[*std::ranges::max_element(asked, {}, [&](Index neighbour) { return votes[times[neighbour]]; })];
}

} // namespace

Neighbours nearestNeighbours(const Matrix& reference, const std::vector<double>& referenceTimes, const Matrix& samples,
                             Progress progress) {
    constexpr Index mostVoters = 9;
    Matrix among = distancesBetween(reference, reference, progress.part(0.3));
    among.diagonal().setConstant(missing);
    Vector hits = Vector::Zero(std::min(mostVoters, reference.cols() - 1));
    for (Index leftOut = 0; leftOut < reference.cols(); ++leftOut) {
        const Indices order = ascendingOrder(among.col(leftOut));
        for (Index i = 0; i < hits.size(); ++i) {
            hits[i] += vote(order, referenceTimes, i + 1) == referenceTimes[leftOut] ? 1 : 0;
        }
    }
    Neighbours result{distancesBetween(reference, samples, progress.part(0.7)), 1 + ascendingOrder(-hits).front()};
    for (const auto distances : result.distances.colwise()) {
        result.times.push_back(vote(ascendingOrder(distances), referenceTimes, result.voters));
    }
    return result;
}

} // namespace chronoscope::annotation
