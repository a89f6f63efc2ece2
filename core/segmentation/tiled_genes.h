#pragma once

#include "core/data/matrix.h"

#include <array>
#include <optional>

/// The innermost loops of both clusterings, on the widest vector instructions that the processor has.
namespace chronoscope::segmentation {

/// A genes x columns matrix stored 64 genes at a time, so that a pass over it reads memory once and in order.
struct TiledGenes {
    static constexpr Index tileGenes = 64;
    struct alignas(64) Tile {
        std::array<float, tileGenes> values{};
    };

    TiledGenes(Index geneCount, Index columnCount)
        : genes(geneCount), columns(columnCount), tiles((genes + tileGenes - 1) / tileGenes * columns) {}
    explicit TiledGenes(const Eigen::Ref<const FloatMatrix>& values);

    Index genes;
    Index columns;
    std::vector<Tile> tiles; ///< All columns of the first 64 genes, then of the next. Zeros fill the last.
};

/// Gene x scores x·weights.col(i) + offsets[i] for cluster i, and a constant for the background if there is one.
struct ClusterScores {
    FloatMatrix weights;
    FloatVector offsets;
    std::optional<float> background;
};

/// Sums over the genes, for memberships v.
struct ClusterSums {
    Matrix weighted;       ///< Σ x vᵢ, a column for each cluster.
    Vector members;        ///< Σ vᵢ
    double logNormalisers; ///< Σ ln Σᵢ exp(scoreᵢ). Zero for hard memberships.
};

/// Memberships are the softmax of the scores. They are also stored, if there is a place for them.
[[nodiscard]] ClusterSums softSums(const TiledGenes& x, const ClusterScores& scores, TiledGenes* memberships = nullptr);

/// Each gene belongs wholly to the cluster of its highest score.
[[nodiscard]] ClusterSums hardSums(const TiledGenes& x, const ClusterScores& scores);

/// aᵀb
[[nodiscard]] Matrix crossProduct(const TiledGenes& a, const TiledGenes& b);

/// Σ x vᵢ (eᵢ − v·e) with e = ofXᵀx + ofOtherᵀother: a gradient with respect to memberships v, carried back through
/// their softmax to its weights.
[[nodiscard]] Matrix throughSoftmax(const TiledGenes& x, const TiledGenes& v, const FloatMatrix& ofX,
                                    const TiledGenes& other, const FloatMatrix& ofOther);

} // namespace chronoscope::segmentation
