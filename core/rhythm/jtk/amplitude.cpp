#include "core/rhythm/jtk/amplitude.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chronoscope::rhythm {
namespace {

/// The median of the means of all pairs, each value being paired with itself too.
double hodgesLehmann(const Vector& values) {
    const Index n = values.size();
    Vector sums(n * (n + 1) / 2);
    for (Index a = 0, filled = 0; a < n; filled += ++a) {
        sums.segment(filled, a + 1) = values.head(a + 1).array() + values[a];
    }
    return median(sums) / 2;
}

} // namespace

JtkAmplitude::JtkAmplitude(const VectorView& values, const Indices& samples) : samples_(samples) {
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
