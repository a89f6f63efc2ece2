#pragma once

#include "core/data/matrix.h"

/// Searches along each row of a table, on the widest vector instructions that the processor has.
namespace chronoscope::annotation {

/// The column of each row's lowest value, the first if several tie.
[[nodiscard]] Vector lowestColumns(const Matrix& values);

/// A few genes' normal distributions, in a column for each time.
struct GenesAtTimes {
    static constexpr Index genes = 64;
    using Table = Eigen::Array<float, genes, Eigen::Dynamic>;
    using Column = Eigen::Array<float, genes, 1>;

    Table mean, precision, logNormaliser;
};

/// For each gene, the least over the times of logNormaliser + (value − mean)² · precision.
[[nodiscard]] GenesAtTimes::Column leastMisfits(const GenesAtTimes& normals, const GenesAtTimes::Column& values);

} // namespace chronoscope::annotation
