#include "core/comparison/network.h"

#include "core/stats/descriptive.h"

#include <algorithm>

namespace chronoscope::comparison {
namespace {

/// One comparison by the rows of the table.
struct Effect {
    Effect(const Comparison& comparison, Index tableRows)
        : distance(Vector::Constant(tableRows, missing)), change(distance),
          called(pick(comparison.profiles.rows, comparison.called)) {
        distance(comparison.profiles.rows) = comparison.distance;
        change(comparison.profiles.rows) = comparison.change;
        const double least = quantile(comparison.distance, 0.95);
        top = indicesWhere(tableRows, [&](Index row) { return distance[row] >= least; });
    }

    Vector distance, change;
    Indices called, top;
};

Indices inEither(const Indices& a, const Indices& b) {
    Indices all;
    std::ranges::set_union(a, b, std::back_inserter(all));
    return all;
}

/// A correlation about zero, since genes that all move one way in both are as alike as can be.
double cosineOf(const Vector& a, const Vector& b) {
    const Indices known = indicesWhere(a.size(), [&](Index i) { return !std::isnan(a[i] + b[i]); });
    return a(known).dot(b(known)) / (a(known).norm() * b(known).norm());
}

} // namespace

Network::Network(const std::vector<const Comparison*>& comparisons, Index tableRows) {
    const Index count = std::ssize(comparisons);
    std::vector<Effect> effects;
    effects.reserve(comparisons.size());
    for (const Comparison* comparison : comparisons) {
        effects.emplace_back(*comparison, tableRows);
    }
    shared = overlap = signedly = topGenes = distance = Matrix(count, count);
    for (Index i = 0; i < count; ++i) {
        for (Index j = 0; j <= i; ++j) {
            const Effect& a = effects[i];
            const Effect& b = effects[j];
            const Indices called = inEither(a.called, b.called);
            const Indices top = inEither(a.top, b.top);
            const Index both = std::ssize(a.called) + std::ssize(b.called) - std::ssize(called);
            const bool bothAct = std::min(std::ssize(a.called), std::ssize(b.called)) >= leastSharedGenes;
            shared(i, j) = shared(j, i) = static_cast<double>(both);
            overlap(i, j) = overlap(j, i) =
                both >= leastSharedGenes ? static_cast<double>(both) / static_cast<double>(called.size()) : 0;
            signedly(i, j) = signedly(j, i) = bothAct ? cosineOf(a.change(called), b.change(called)) : missing;
            topGenes(i, j) = topGenes(j, i) = pearson(a.distance(top), b.distance(top));
            distance(i, j) = distance(j, i) = pearson(a.distance, b.distance);
        }
    }
}

const Matrix& Network::by(Measure measure) const {
    switch (measure) {
    case Measure::Overlap:
        return overlap;
    case Measure::Signed:
        return signedly;
    case Measure::TopGenes:
        return topGenes;
    default:
        return distance;
    }
}

} // namespace chronoscope::comparison
