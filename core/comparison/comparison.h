#pragma once

#include "core/comparison/gene_tests.h"

namespace chronoscope::comparison {

enum class Test { Guided, Moderated, Edge, Permutation };

struct Options {
    Test test = Test::Guided;
    double falseDiscoveryRate = 0.05;
    int permutations = 10;
    SamplerOptions sampler;
};

/// A gene's fitted curve, or difference of curves, at the basis's times.
struct Estimate {
    Vector value, margin;
};

/// One condition against the control.
struct Comparison {
    /// `pair` is from againstControl. Throws Refusal, or Cancelled.
    Comparison(const Matrix& logs, const Design& pair, const Options& options, std::uint64_t seed,
               Progress progress = {});

    Profiles profiles;
    Clustering clustering;
    SplineTests own;
    GuidedTests guided;

    /// NACEP's distance: the root-mean-square difference of the clusters that held the gene, averaged over the states.
    Vector distance;
    Matrix differences; ///< Each gene's own, times x genes.
    Vector p, q;        ///< By the chosen test. Permutations give no p.
    Indices called;

    /// `fit` is the gene's, with its covariance. The margins are pointwise, for 95%.
    [[nodiscard]] Estimate curveOf(Index gene, const GeneFit& fit, Index condition) const;

    /// Its margins allow for looking at every time.
    [[nodiscard]] Estimate differenceOf(Index gene, const GeneFit& fit) const;

    [[nodiscard]] GeneFit refit(const Matrix& logs, Index gene) const;
};

/// The positions at which a difference is larger than its margin.
[[nodiscard]] Indices timesApart(const Estimate& difference);

} // namespace chronoscope::comparison
