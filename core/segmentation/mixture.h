#pragma once

#include "core/segmentation/k_means.h"

namespace chronoscope::segmentation {

/// Gaussian clusters in one window, beside a background at zero. All share one variance for each point.
struct Mixture {
    Matrix prototypes; ///< Points x clusters.
    Vector weights;    ///< The background has the rest.
    Vector variances;

    /// Log-likelihood per gene, less that of one Gaussian, less k ln N / 2N. Gains of windows that do not overlap add.
    double gain = 0;

    [[nodiscard]] ClusterScores scores() const;
};

/// The best of `starts` runs of expectation-maximisation. The columns must be centred. O(genes × points × clusters).
[[nodiscard]] Mixture fitMixture(const WindowValues& values, Index clusters, Index starts, Random random);

/// Taken all the way to its optimum. Many starts stop near that, and rounding decides which of them seems the best; a
/// gene's cluster must not depend on it.
[[nodiscard]] Mixture polished(const WindowValues& values, Mixture mixture);

} // namespace chronoscope::segmentation
