#pragma once

#include "core/annotation/gp/gp_fit.h"
#include "core/annotation/time_grid.h"

namespace chronoscope::annotation {

/// What a reference predicts for each gene over a grid of times.
struct GeneCurves {
    GeneCurves() = default;
    GeneCurves(Vector levels, TimeGrid times, const GpFit& fit);

    TimeGrid grid;
    std::vector<GeneFit> fits;
    Vector level;             ///< m: what was taken off each gene before its fit.
    FloatMatrix mean;         ///< f: genes x grid points.
    FloatMatrix variance;     ///< W: of a new measurement.
    FloatVector meanVariance; ///< Over the grid.
    FloatVector weight;       ///< Favours quiet genes without letting a few decide. Zero for a gene with no fit.
};

/// Samples with the reference's genes, ready for arithmetic: an absent value is 0, and so is its `present`.
struct Batch {
    Batch(const Matrix& logValues, const GeneCurves& curves);

    FloatMatrix values;
    FloatMatrix present;

    [[nodiscard]] Index size() const { return values.cols(); }
};

} // namespace chronoscope::annotation
