#pragma once

#include "core/stats/two_groups.h"

namespace chronoscope {

/// Each gene's variance, shrunk towards a prior that all genes give together (Smyth 2004, as in limma).
struct ModeratedVariances {
    double priorDegrees = 0; ///< Infinite if the genes' variances differ no more than chance would make them.
    double priorVariance = missing;
    Vector variance;
    Vector degrees;
};

[[nodiscard]] ModeratedVariances moderate(const GroupFit& fit);

struct TTests {
    Vector t, p, q;
};

/// Two-sided, with Benjamini–Hochberg q-values over the genes that could be tested.
[[nodiscard]] TTests tTests(const Vector& estimates, const Vector& variances, const Vector& degrees);

/// limma's moderated t for the difference between the groups.
[[nodiscard]] TTests moderatedTests(const GroupFit& fit);

[[nodiscard]] Vector benjaminiHochberg(const Vector& p);

/// The t that leaves `tail` of the distribution above it.
[[nodiscard]] double criticalT(double tail, double degrees);

} // namespace chronoscope
