#pragma once

#include "core/sampling/course.h"

namespace chronoscope::sampling {

/// How much each gap between measured times is worth filling: its weight times a power of its length.
struct Gaps {
    std::vector<double> times;
    std::vector<double> weights; ///< One fewer.
    double power = 1;

    [[nodiscard]] double score(std::size_t gap) const;
    [[nodiscard]] double total() const;

    /// Both halves keep the gap's weight. A time beyond the ends adds a gap like its neighbour.
    void split(double time);

    /// Up to `count` candidates, in order: any furthest beyond the ends, then each time the one nearest the middle of
    /// the best gap that holds one.
    [[nodiscard]] std::vector<double> propose(std::vector<double> candidates, Index count) const;
};

/// By how far the denoised genes depart from straight lines.
[[nodiscard]] Gaps roughnessGaps(const Course& course);

/// Of a denoised gene's 95% interval, at times within the course: the noise that is left, and what a gap may hide.
[[nodiscard]] Vector roughnessHalfWidths(const Course& course, std::span<const double> at);

/// By length alone, which spaces times as evenly as those already measured allow.
[[nodiscard]] Gaps evenGaps(const std::vector<double>& times);

/// How well a time was predicted by those measured before it.
struct Surprise {
    double time = 0;
    double error = 0; ///< Mean square.
    double tolerated = 0;
};

/// For the last three of `order`, which lists the course's columns as they were measured. One can stop when there are
/// three and all are tolerated. None if too few came before.
[[nodiscard]] std::vector<Surprise> lastSurprises(const Course& course, const Indices& order);

/// An order for a course that records none. Last come the times that fill the widest gaps, which is the harder test.
[[nodiscard]] Indices cautiousOrder(const std::vector<double>& times);

} // namespace chronoscope::sampling
