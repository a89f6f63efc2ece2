#pragma once

#include "core/comparison/clustering.h"
#include "core/comparison/profiles.h"

/// Tests of a gene's difference between conditions. A gene that cannot be tested has missing values.
namespace chronoscope::comparison {

struct SplineTests {
    Vector plainP;   ///< The F test of the difference's splines, as in EDGE (Storey et al. 2005).
    Vector f, p;     ///< The same with a moderated variance, as in limma.
    Vector variance; ///< Moderated, and its degrees of freedom.
    Vector degrees;
};

[[nodiscard]] SplineTests splineTests(const Profiles& profiles);

/// The p of a constant difference between nested subjects, by a moderated t on their levels. Missing without them.
[[nodiscard]] Vector levelTests(const Profiles& profiles);

struct GuidedTests {
    Vector p;
    Vector clusterQ; ///< Of the F test on each cluster's mean; missing for the smallest.
};

/// Spends half of a gene's error rate on the directions in which clusters of its shape differ, and the rest on the
/// moderated F. The evidence is always the gene's own, and p is never more than twice that of the F.
[[nodiscard]] GuidedTests guidedTests(const Profiles& profiles, const Clustering& clustering, const SplineTests& own,
                                      Progress progress = {});

} // namespace chronoscope::comparison
