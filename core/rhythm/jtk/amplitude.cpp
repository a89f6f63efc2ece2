#include "core/rhythm/jtk/amplitude.h"

#include "core/data/range.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace chronoscope::rhythm {
namespace {

/// For each of the ascending values, the end of those from it onwards whose sum with it is at most `limit`. Returns the
/// number of such pairs.
Index pairsUpTo(const Vector& ascending, double limit, Indices& ends) {
    Index pairs = 0;
    Index a = 0;
    for (Index end = ascending.size(); a < end;) { // With no branch on the values, which none could predict.
        const auto fits = static_cast<Index>(ascending[a] + ascending[end - 1] <= limit);
        ends[a] = end;
        pairs += fits * (end - a);
        a += fits;
        end -= 1 - fits;
    }
    std::iota(ends.begin() + a, ends.end(), a);
    return pairs;
}

/// Narrows down the pairs of values among which the middle sum lies, so that a long series does not cost their whole
/// number. Each value's partners are left from `starts` to `ends`. Returns how many pairs fell away below.
Index narrowPairs(Vector& values, Indices& starts, Indices& ends) {
    constexpr int mostHalvings = 40; // Tied sums never come apart.
    const Index n = values.size();
    const Index pairs = n * (n + 1) / 2;
    std::ranges::sort(values);
    Indices probe(n);
    Range bracket{2 * values[0], 2 * values[n - 1]};
    Index below = 0;
    Index upTo = pairs;
    for (int halving = 0; halving < mostHalvings && upTo - below > 3 * n; ++halving) {
        const double middle = (bracket.min + bracket.max) / 2;
        const Index count = pairsUpTo(values, middle, probe);
        if (2 * count == pairs) {
            break;
        }
        const bool low = 2 * count < pairs;
        (low ? bracket.min : bracket.max) = middle;
        (low ? below : upTo) = count;
        (low ? starts : ends).swap(probe);
    }
    return below;
}

/// The median of the means of all pairs, each value being paired with itself too.
double hodgesLehmann(Vector values) {
    constexpr Index fewValues = 40;
    const Index n = values.size();
    thread_local Indices starts;
    thread_local Indices ends;
    thread_local std::vector<double> sums;
    starts.resize(n);
    std::iota(starts.begin(), starts.end(), 0);
    ends.assign(n, n);
    const Index below = n > fewValues ? narrowPairs(values, starts, ends) : 0;
    sums.resize(std::transform_reduce(ends.begin(), ends.end(), starts.begin(), Index{0}, std::plus(), std::minus()));
    auto next = sums.begin();
    for (Index a = 0; a < n; ++a) {
        next = std::transform(values.begin() + starts[a], values.begin() + ends[a], next,
                              [own = values[a]](double other) { return own + other; });
    }
    const double middle = static_cast<double>(n * (n + 1) - 2) / 4 - static_cast<double>(below);
    return quantile(asVector(sums), middle / std::max(static_cast<double>(sums.size()) - 1, 1.0)) / 2;
}

} // namespace

JtkAmplitude::JtkAmplitude(const VectorView& values, Indices samples) : samples_(std::move(samples)) {
    std::erase_if(samples_, [&](Index sample) { return std::isnan(values[sample]); });
    level_ = hodgesLehmann(values(std::span(samples_)));
    reaches_.resize(samples_.size() + 1);
    std::ranges::sort(samples_, {}, [&](Index sample) { return std::abs(values[sample] - level_); });
    deviations_ = (values(std::span(samples_)).array() - level_) * std::numbers::sqrt2;
}

void JtkAmplitude::setBar(double bar) {
    bar_ = bar;
    const auto sizes = deviations_.cwiseAbs();
    Index first = sizes.size();
    Index few = 0;
    for (Index a = 0; a < sizes.size(); ++a) {
        while (first > 0 && sizes[a] + sizes[first - 1] > 2 * bar) {
            --first;
        }
        while (sizes[a] - sizes[few] > 2 * bar) {
            ++few;
        }
        reaches_[a].firstToAdd = std::min(first, a + 1);
        reaches_[a].fewToSubtract = few;
    }
}

double JtkAmplitude::above(double bar, const VectorView& signs, double side) {
    if (bar != bar_) {
        setBar(bar);
    }
    const Index n = deviations_.size();
    Index pairsAbove = 0;
    for (Index a = 0, positives = 0; a < n; ++a) {
        const auto positive = static_cast<Index>(side * signs[samples_[a]] * deviations_[a] > 0);
        reaches_[a + 1].positiveBefore = positives += positive;
        pairsAbove += positive * (positives - reaches_[reaches_[a].firstToAdd].positiveBefore +
                                  reaches_[a].fewToSubtract - reaches_[reaches_[a].fewToSubtract].positiveBefore);
    }
    if (n == 0 || 4 * pairsAbove < n * (n + 1)) {
        return 0;
    }
    const double amplitude = hodgesLehmann(side * signs(std::span(samples_)).cwiseProduct(deviations_));
    return amplitude > bar ? amplitude : 0;
}

} // namespace chronoscope::rhythm
