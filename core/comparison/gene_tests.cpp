#include "core/comparison/gene_tests.h"

#include "core/numeric/linear_algebra.h"
#include "core/numeric/parallel.h"
#include "core/stats/moderated_t.h"

#include <boost/math/special_functions/beta.hpp>

#include <numbers>

namespace chronoscope::comparison {
namespace {

double upperTailOfF(double f, double numerator, double denominator) {
    using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return f >= 0 && numerator > 0 && denominator > 0
               ? boost::math::ibeta(denominator / 2, numerator / 2, denominator / (denominator + numerator * f),
                                    InDouble())
               : missing;
}

/// The clusters that are large enough to guide, a column each.
struct Guides {
    Guides(const Profiles& profiles, const Clustering& clustering) {
        constexpr Index leastSize = 5;
        constexpr double gate = 0.05;
        const Basis& basis = profiles.basis;
        const std::vector<Indices> members = membersOf(clustering.clusters);
        // The largest come first, so a guide has the number of its cluster.
        const Index count =
            std::ranges::count_if(members, [](const Indices& genes) { return std::ssize(genes) >= leastSize; });
        const Vector noise = (clustering.chains[0].variances + clustering.chains[1].variances) / 2;
        geneShapes = noise.head(profiles.shapeAxes).cwiseSqrt().cwiseInverse().asDiagonal() *
                     profiles.points.topRows(profiles.shapeAxes);
        shapes = centresOf(geneShapes, clustering.clusters).leftCols(count);
        differences.setZero(basis.differences, count);
        sizes.resize(count);
        Vector p = Vector::Constant(std::ssize(members), missing);
        for (Index cluster = 0; cluster < count; ++cluster) {
            Vector residuals = Vector::Zero(std::ssize(profiles.design));
            for (const Index gene : members[cluster]) {
                differences.col(cluster) += profiles.fits[gene].coordinates.tail(basis.differences);
                residuals += profiles.fits[gene].residuals;
            }
            sizes[cluster] = static_cast<double>(members[cluster].size());
            const auto numerator = static_cast<double>(basis.differences);
            const auto denominator = static_cast<double>(basis.residualDegrees());
            p[cluster] = upperTailOfF(differences.col(cluster).squaredNorm() / numerator /
                                          (residuals.squaredNorm() / denominator),
                                      numerator, denominator);
        }
        q = benjaminiHochberg(p);
        open = indicesWhere(count, [&](Index cluster) { return q[cluster] <= gate; });
    }

    /// They sum to a half. The gene is left out of its own cluster, and its difference has no say.
    [[nodiscard]] Eigen::ArrayXd weightsFor(Index gene, Index own) const {
        Eigen::ArrayXd distances = (shapes.colwise() - geneShapes.col(gene)).colwise().squaredNorm().transpose();
        Eigen::ArrayXd others = sizes;
        if (own < sizes.size()) {
            others[own] -= 1;
            distances[own] *= std::pow(sizes[own] / others[own], 2);
        }
        const Eigen::ArrayXd weights = others * ((distances.minCoeff() - distances) / 2).max(-200).exp();
        return weights / (2 * weights.sum());
    }

    Matrix geneShapes, shapes; ///< In units of the noise.
    Matrix differences;        ///< Summed over the genes.
    Vector sizes, q;
    Indices open;
};

double guidedP(const Guides& guides, const GeneFit& fit, Index gene, Index cluster, const SplineTests& own) {
    const Eigen::ArrayXd weights = guides.weightsFor(gene, cluster);
    double least = std::min(1.0, own.p[gene] / (1 - weights(guides.open).sum()));
    Vector direction;
    for (const Index guide : guides.open) {
        direction = guides.differences.col(guide);
        if (guide == cluster) {
            direction -= fit.coordinates.tail(direction.size());
        }
        if (fit.toEvidence.size() > 0) {
            direction = fit.toEvidence * direction;
        }
        const double t = direction.dot(fit.evidence) / std::sqrt(direction.squaredNorm() * own.variance[gene]);
        // The normal's tail is the lighter, and far cheaper.
        if (t > 0 && std::erfc(t / std::numbers::sqrt2) / 2 < least * weights[guide]) {
            least = std::min(least, upperTailOfF(t * t, 1, own.degrees[gene]) / 2 / weights[guide]);
        }
    }
    return least;
}

} // namespace

SplineTests splineTests(const Profiles& profiles) {
    const Vector unknown = Vector::Constant(profiles.genes(), missing);
    GroupFit spread{.residualVariance = unknown, .degrees = unknown};
    for (Index gene = 0; gene < profiles.genes(); ++gene) {
        const GeneFit& fit = profiles.fits[gene];
        spread.degrees[gene] = static_cast<double>(fit.residualDegrees);
        spread.residualVariance[gene] = fit.residualDegrees > 0 ? fit.residualSquares / spread.degrees[gene] : missing;
    }
    const ModeratedVariances moderated = moderate(spread);
    SplineTests tests{unknown, unknown, unknown, moderated.variance, moderated.degrees};
    parallelBlocks(profiles.genes(), 512, {}, [&](Index first, Index size) {
        for (Index gene = first; gene < first + size; ++gene) {
            const auto degrees = static_cast<double>(profiles.fits[gene].evidenceDegrees);
            const double meanSquare = profiles.fits[gene].evidence.squaredNorm() / degrees;
            tests.plainP[gene] =
                upperTailOfF(meanSquare / spread.residualVariance[gene], degrees, spread.degrees[gene]);
            tests.f[gene] = meanSquare / tests.variance[gene];
            tests.p[gene] = upperTailOfF(tests.f[gene], degrees, tests.degrees[gene]);
        }
    });
    return tests;
}

Vector levelTests(const Profiles& profiles) {
    const Matrix& toContrasts = profiles.basis.betweenSubjects;
    if (toContrasts.size() == 0) {
        return Vector::Constant(profiles.genes(), missing);
    }
    const Matrix contrasts = product(Form::AB, toContrasts, profiles.coordinates(allIndices(profiles.genes())));
    const Index degrees = contrasts.rows() - 1;
    return moderatedTests({.difference = contrasts.row(0).transpose(),
                           .unscaledVariance = Vector::Ones(profiles.genes()),
                           .residualVariance = contrasts.bottomRows(degrees).cwiseAbs2().colwise().mean().transpose(),
                           .degrees = Vector::Constant(profiles.genes(), static_cast<double>(degrees))})
        .p;
}

GuidedTests guidedTests(const Profiles& profiles, const Clustering& clustering, const SplineTests& own,
                        Progress progress) {
    const Guides guides(profiles, clustering);
    GuidedTests tests{own.p, guides.q};
    parallelBlocks(guides.open.empty() ? 0 : profiles.genes(), 256, progress, [&](Index first, Index size) {
        for (Index gene = first; gene < first + size; ++gene) {
            if (!std::isnan(own.p[gene])) {
                tests.p[gene] = guidedP(guides, profiles.fits[gene], gene, clustering.clusters[gene], own);
            }
        }
    });
    return tests;
}

} // namespace chronoscope::comparison
