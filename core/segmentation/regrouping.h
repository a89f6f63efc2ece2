#pragma once

#include "core/segmentation/k_means.h"

/// The objective of Ramakrishnan et al. 2010: clusters that are sharp within each of two neighbouring windows, and as
/// unlike as can be across them.
namespace chronoscope::segmentation {

/// D: the mean Kullback-Leibler divergence of a contingency table's rows from uniform, plus that of its columns.
[[nodiscard]] double dependence(const Matrix& table);

/// A window with each gene scaled to length 1, and its spherical k-means centres.
struct SphericalWindow {
    SphericalWindow(const WindowValues& values, Index clusters, Index starts, Random random);

    TiledGenes directions;
    Matrix centres;
};

/// A matrix of points x clusters for each of the two windows.
using PrototypePair = std::array<Matrix, 2>;

struct Regrouping {
    PrototypePair prototypes; ///< Only their directions count.
    double objective = 0;     ///< F = λ D − S
};

class RegroupingObjective {
public:
    /// `balance` is λ. The windows must outlive this.
    RegroupingObjective(const SphericalWindow& left, const SphericalWindow& right, double balance);

    double evaluate(const PrototypePair& prototypes, PrototypePair& gradient);

    /// By L-BFGS, from the windows' centres.
    [[nodiscard]] Regrouping minimise();

private:
    std::array<const SphericalWindow*, 2> windows_;
    std::array<TiledGenes, 2> memberships_;
    double balance_;
};

/// The scores whose softmax gives the memberships.
[[nodiscard]] ClusterScores sphericalScores(const Matrix& prototypes);

} // namespace chronoscope::segmentation
