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

/// The median of the means of all pairs, each value being paired with itself too. Bisection narrows the pairs down
/// before any are listed, so a long series does not cost their whole number.
double hodgesLehmann(Vector values) {
    constexpr int mostHalvings = 40; // Tied sums never come apart.
    const Index n = values.size();
    const Index pairs = n * (n + 1) / 2;
    if (n == 0) {
        return missing;
    }
    std::ranges::sort(values);
    thread_local Indices starts;
    thread_local Indices ends;
    thread_local Indices probe;
    starts.resize(n);
    std::iota(starts.begin(), starts.end(), 0);
    ends.assign(n, n);
    probe.resize(n);
    Range bracket{2 * values[0], 2 * values[n - 1]};
    Index below = 0;
    Index upTo = pairs;
    for (int halving = 0; halving < mostHalvings && upTo - below > n; ++halving) {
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
    thread_local std::vector<double> sums;
    sums.clear();
    for (Index a = 0; a < n; ++a) {
        for (Index b = starts[a]; b < ends[a]; ++b) {
            sums.push_back(values[a] + values[b]);
        }
    }
    const auto upper = sums.begin() + (pairs / 2 - below);
    std::nth_element(sums.begin(), upper, sums.end());
    return (*upper + (pairs % 2 == 1 ? *upper : *std::max_element(sums.begin(), upper))) / 4;
}

} // namespace

JtkAmplitude::JtkAmplitude(const VectorView& values, Indices samples) : samples_(std::move(samples)) {
    std::erase_if(samples_, [&](Index sample) { return std::isnan(values[sample]); });
    level_ = hodgesLehmann(values(samples_));
    std::ranges::sort(samples_, {}, [&](Index sample) { return std::abs(values[sample] - level_); });
    deviations_ = (values(samples_).array() - level_) * std::numbers::sqrt2;
    firstToAdd_.resize(samples_.size());
    fewToSubtract_.resize(samples_.size());
    positiveBefore_.resize(samples_.size() + 1);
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
        firstToAdd_[a] = std::min(first, a + 1);
        fewToSubtract_[a] = few;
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
        positiveBefore_[a + 1] = positives += positive;
        pairsAbove += positive * (positives - positiveBefore_[firstToAdd_[a]] + fewToSubtract_[a] -
                                  positiveBefore_[fewToSubtract_[a]]);
    }
    if (n == 0 || 4 * pairsAbove < n * (n + 1)) {
        return 0;
    }
    const double amplitude = hodgesLehmann(side * signs(samples_).cwiseProduct(deviations_));
    return amplitude > bar ? amplitude : 0;
}

} // namespace chronoscope::rhythm
