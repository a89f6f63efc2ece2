#pragma once

#include "core/data/dataset.h"

namespace chronoscope::segmentation {

/// One experiment, ready to be cut: a value for every gene at every time point.
struct Course {
    std::vector<double> times; ///< Ascending. Replicates share a point.
    Indices genes;             ///< The rows of the table that were kept.
    FloatMatrix values;        ///< Genes x points. Rows and columns are centred; the root mean square is 1.
    double unit = 1;           ///< What a value of 1 is in the table's logarithms.
};

/// Takes logarithms of the `rows` and `samples` (which all have a time), averages replicates, and interpolates gaps in
/// real time. Genes that lack over a fifth of the points, or never change, are left out. Throws Refusal.
[[nodiscard]] Course prepareCourse(const Dataset& data, const Indices& rows, const Indices& samples);

/// Centres the columns, and returns the root mean square by which it then divides.
double standardise(FloatMatrix& values);

} // namespace chronoscope::segmentation
