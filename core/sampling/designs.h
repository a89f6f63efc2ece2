#pragma once

#include "core/numeric/progress.h"
#include "core/numeric/random.h"
#include "core/sampling/course.h"

/// Choices among the times of a complete course. A design is a list of its columns.
namespace chronoscope::sampling {

/// The `count` of the `allowed` columns that are nearest to even spacing.
[[nodiscard]] Indices evenDesign(const std::vector<double>& times, const Indices& allowed, Index count);

/// With both ends.
[[nodiscard]] Indices randomDesign(Index times, Index count, Random& random);

/// What a dense course says of experiments like it. Their genes' levels are taken to be unknown.
class Pilot {
public:
    explicit Pilot(const Course& course);

    /// `first`, then each time the allowed column that tells most about all the others.
    [[nodiscard]] Indices best(Indices first, const Indices& allowed, Index count, Progress progress = {}) const;

    /// The root-mean-square error to expect over all times, given these and the pilot's patterns.
    [[nodiscard]] double error(const Indices& design) const;

private:
    /// What is still unknown once a column has been measured.
    void learn(Matrix& unknown, Index column) const;

    Matrix prior_; ///< The covariance of a gene over the times.
    double noise_ = 0;
};

enum class Strategy { Roughness, Published, Even, Random };

inline constexpr Index replayStart = 6;

/// The root-mean-square error against `truth` of what each strategy would have known after 6, 7 … `most` times. Rows
/// are those counts, and columns the strategies.
[[nodiscard]] Matrix replay(const Course& course, const Matrix& truth, Index most, std::uint64_t seed,
                            Progress progress = {});

} // namespace chronoscope::sampling
