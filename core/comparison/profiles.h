#pragma once

#include "core/comparison/basis.h"
#include "core/numeric/progress.h"

namespace chronoscope::comparison {

inline constexpr Index fewestGenes = 3;

/// The genes of a table in one basis. Those that are constant, or lack over half their values, are left out; "gene"
/// in this layer means a position in `rows`.
struct Profiles {
    /// `logs` has genes in rows. Throws Refusal.
    Profiles(const Matrix& logs, Design samples, Progress progress = {});

    Design design;
    Basis basis;
    Indices rows;
    std::vector<GeneFit> fits; ///< Without their covariances, which would fill the memory.

    /// What is clustered, a column a gene: the centred shape and then the difference, each on its principal axes, with
    /// a mean square of 1 overall.
    Matrix points;
    Index shapeAxes = 0;
    Matrix toDifference; ///< From the other axes back to the difference's coordinates.

    [[nodiscard]] Index genes() const { return std::ssize(rows); }

    /// A column for each of these genes.
    [[nodiscard]] Matrix coordinates(const Indices& chosen) const;

    /// A condition's fitted curves about each gene's own level: times x genes.
    [[nodiscard]] Matrix centredCurves(const Indices& chosen, Index condition) const;
};

} // namespace chronoscope::comparison
