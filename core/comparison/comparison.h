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

struct Clustered {
    Profiles profiles;
    Clustering clustering;
};

/// One condition against the control. Its clustering keeps no states.
struct Comparison : Clustered {
    /// `pair` is from againstControl. Throws Refusal, or Cancelled.
    Comparison(const Matrix& logs, const Design& pair, const Options& options, std::uint64_t seed,
               Progress progress = {});

    SplineTests own;
    Vector levelP;
    GuidedTests guided;

    /// NACEP's distance: the root-mean-square difference of the clusters that held the gene, averaged over the states.
    Vector distance;
    Vector ownDistance, change; ///< The root mean square and the mean of the gene's own difference.
    Vector p, q;                ///< By the chosen test. Permutations give no p.
    Indices called;

    /// Their own fitted curves less the control's: times x genes.
    [[nodiscard]] Matrix differences(const Indices& genes) const;

    /// `fit` is the gene's, with its covariance. The margins are pointwise, for 95%.
    [[nodiscard]] Estimate curveOf(Index gene, const GeneFit& fit, Index condition) const;

    /// Its margins allow for looking at every time.
    [[nodiscard]] Estimate differenceOf(Index gene, const GeneFit& fit) const;

    [[nodiscard]] GeneFit refit(const Matrix& logs, Index gene) const;
};

/// The positions at which a difference is larger than its margin.
[[nodiscard]] Indices timesApart(const Estimate& difference);

} // namespace chronoscope::comparison
