#pragma once

#include "core/annotation/gene_curves.h"

namespace chronoscope::annotation {

/// A timed course in log units. Its depth is already evened out; cyclic times are already wrapped.
struct Course {
    Matrix values;
    std::vector<double> times;

    [[nodiscard]] Course only(const Indices& samples) const {
        return {pickColumns(values, samples), pick(times, samples)};
    }
};

struct ModelOptions {
    GpOptions gp;
    std::optional<double> step; ///< The grid's longest step.
};

/// All that the anchored method learns from a reference.
struct ReferenceModel {
    GeneCurves curves;

    /// Soft hinges of each gene's expected level, one bending among weak genes and one among strong. With them the
    /// samples' platform can have a floor and a ceiling.
    FloatMatrix lowHinge, highHinge;

    /// Covariance over time of (mean, lowHinge, highHinge), summed over genes by weight.
    Eigen::Matrix3d swing;

    /// Directions over the genes in which a sample may differ from its prediction without being at another time.
    FloatMatrix sampleNuisance;   ///< Seen among the reference's own residuals.
    FloatMatrix platformNuisance; ///< Seen as jumps from one reference time to the next.
};

[[nodiscard]] ReferenceModel fitReference(const Course& course, const ModelOptions& options, Progress progress = {});

} // namespace chronoscope::annotation
