#include "core/rhythm/jtk/null.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace chronoscope::rhythm {
namespace {

double logOrderings(const Indices& groups) {
    double sum = 0;
    double placed = 0;
    for (const Index group : groups) {
        for (Index i = 1; i <= group; ++i) {
            sum += std::log(++placed / static_cast<double>(i));
        }
    }
    return sum;
}

/// The chance of each number of discordant pairs. Each group multiplies the generating function by a Gaussian binomial
/// (Harding 1984). Only the rising half is computed, and then mirrored: there every term that is subtracted is smaller
/// than the one that it is taken from, so the tail keeps its relative precision.
std::vector<double> discordanceChances(const Indices& groups) {
    std::vector<double> chances{1};
    Index placed = 0;
    for (const Index group : groups) {
        const Index most = std::ssize(chances) - 1 + placed * group;
        const Index half = most / 2;
        chances.resize(most + 1);
        for (Index i = 1; i <= group && placed > 0; ++i) {
            const double scale = static_cast<double>(i) / static_cast<double>(placed + i);
            for (Index j = half; j >= 0; --j) {
                chances[j] = scale * (chances[j] - (j >= placed + i ? chances[j - placed - i] : 0));
            }
            for (Index j = i; j <= half; ++j) {
                chances[j] += chances[j - i];
            }
        }
        std::copy_n(chances.begin(), most - half, chances.rbegin());
        placed += group;
    }
    return chances;
}

} // namespace

JtkNull::JtkNull(const Indices& groups, Form form) : pairs_(pairsOf(groups)) {
    constexpr double largestLogarithm = 708.78;
    if (form == Form::Exact && logOrderings(groups) <= largestLogarithm) {
        atMost_ = discordanceChances(groups);
        atMost_.resize(pairs_ / 2 + 1);
        std::partial_sum(atMost_.begin(), atMost_.end(), atMost_.begin());
        return;
    }
    const auto spread = [](Index size) { return static_cast<double>(size * size * (2 * size + 3)) / 72; };
    deviation_ = std::sqrt(spread(std::reduce(groups.begin(), groups.end())) -
                           std::transform_reduce(groups.begin(), groups.end(), 0.0, std::plus(), spread));
}

Index JtkNull::pairsOf(const Indices& groups) {
    const Index values = std::reduce(groups.begin(), groups.end());
    return (values * values - std::inner_product(groups.begin(), groups.end(), groups.begin(), Index{0})) / 2;
}

double JtkNull::p(Index score) const {
    if (score == 0) {
        return 1;
    }
    if (atMost_.empty()) {
        return std::erfc(static_cast<double>(std::abs(score) - 1) / 2 / deviation_ / std::numbers::sqrt2);
    }
    // Tied values can leave half a discordant pair, which counts as the whole numbers either side.
    const Index twice = pairs_ - std::abs(score);
    return atMost_[twice / 2] + atMost_[(twice + 1) / 2];
}

} // namespace chronoscope::rhythm
