#include "core/rhythm/noise_table.h"

#include "core/numeric/parallel.h"
#include "core/numeric/random.h"

#include <algorithm>
#include <cmath>

namespace chronoscope::rhythm {
namespace {

/// Leaves gaps at random, but keeps as many times as the detector needs.
void leaveGaps(Matrix& noise, const Timeline& timeline, const Needs& needs, Index present, Random& random) {
    for (auto row : noise.rowwise()) {
        Indices order = random.permutation(timeline.samples());
        const Indices points = random.permutation(timeline.points());
        for (Index i = 0; i < needs.times; ++i) {
            std::iter_swap(order.begin() + i, std::ranges::find(order, timeline.replicates[points[i]].front()));
        }
        for (const Index sample : std::span(order).subspan(present)) {
            row[sample] = missing;
        }
    }
}

} // namespace

NoiseTable::NoiseTable(const Search& search, const Timeline& timeline, const Needs& needs, Index present, Index rows,
                       Progress progress)
    : sorted_(rows) {
    constexpr std::uint64_t seed = 0x6e6f697365; // Not the user's: a p-value depends on the data alone.
    parallelBlocks(rows, 128, progress, [&](Index first, Index size) {
        Random random(seed, first);
        Matrix noise(size, timeline.samples());
        std::generate_n(noise.data(), noise.size(), [&] { return random.normal(); });
        if (present < timeline.samples()) {
            leaveGaps(noise, timeline, needs, present, random);
        }
        std::ranges::transform(search.examine(noise, Detail::PValue), sorted_.begin() + first,
                               [](const Rhythm& rhythm) { return rhythm.originalP < 1 ? rhythm.originalP : 1; });
    });
    std::ranges::sort(sorted_);

    constexpr Index leastForExponent = 10;
    tail_ = std::min(rows / 100, (std::ranges::lower_bound(sorted_, 1.0) - sorted_.begin()) / 2);
    if (tail_ >= leastForExponent) {
        // Hill's estimate. A search can only make the tail heavier than that of a true p-value, whose exponent is 1.
        const auto smallest = asVector(sorted_).head(tail_).array().max(1e-300);
        exponent_ = std::min(1.0, 1 / (sorted_[tail_] / smallest).log().mean());
    }
}

double NoiseTable::calibrated(double originalP) const {
    const Index asSmall = std::ranges::upper_bound(sorted_, originalP) - sorted_.begin();
    const double expected = asSmall > tail_
                                ? static_cast<double>(asSmall + 1)
                                : static_cast<double>(tail_ + 1) * std::pow(originalP / sorted_[tail_], exponent_);
    return std::max(originalP, expected / static_cast<double>(sorted_.size() + 1));
}

} // namespace chronoscope::rhythm
