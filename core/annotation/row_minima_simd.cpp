#include "core/annotation/row_minima.h"

#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace chronoscope::annotation::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Takes the rows from `row` on for as long as they fill whole vectors.
template <class D>
HWY_INLINE void lowestInLanes(D d, const Matrix& values, Index& row, Vector& columns) {
    for (const auto width = static_cast<Index>(hn::Lanes(d)); row + width <= values.rows(); row += width) {
        auto lowest = hn::LoadU(d, &values(row, 0));
        auto found = hn::Zero(d);
        auto position = found;
        for (Index column = 1; column < values.cols(); ++column) {
            const auto value = hn::LoadU(d, &values(row, column));
            position = hn::Add(position, hn::Set(d, 1));
            found = hn::IfThenElse(hn::Lt(value, lowest), position, found);
            lowest = hn::Min(value, lowest);
        }
        hn::StoreU(found, d, &columns[row]);
    }
}

void lowestOfAll(const Matrix& values, Vector& columns) {
    Index row = 0;
    lowestInLanes(hn::ScalableTag<double>(), values, row, columns);
    lowestInLanes(hn::CappedTag<double, 1>(), values, row, columns);
}

void misfitsInLanes(const GenesAtTimes& normals, const GenesAtTimes::Column& values, GenesAtTimes::Column& least) {
    const hn::CappedTag<float, GenesAtTimes::genes> d;
    for (Index gene = 0; gene < GenesAtTimes::genes; gene += static_cast<Index>(hn::Lanes(d))) {
        const auto value = hn::LoadU(d, &values[gene]);
        auto lowest = hn::Set(d, std::numeric_limits<float>::infinity());
        for (Index time = 0; time < normals.mean.cols(); ++time) {
            const auto off = hn::Sub(value, hn::LoadU(d, &normals.mean(gene, time)));
            lowest = hn::Min(lowest, hn::MulAdd(hn::Mul(off, off), hn::LoadU(d, &normals.precision(gene, time)),
                                                hn::LoadU(d, &normals.logNormaliser(gene, time))));
        }
        hn::StoreU(lowest, d, &least[gene]);
    }
}

} // namespace chronoscope::annotation::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chronoscope::annotation {

HWY_EXPORT(lowestOfAll);
HWY_EXPORT(misfitsInLanes);

Vector lowestColumns(const Matrix& values) {
    Vector columns(values.rows());
    HWY_DYNAMIC_DISPATCH(lowestOfAll)(values, columns);
    return columns;
}

GenesAtTimes::Column leastMisfits(const GenesAtTimes& normals, const GenesAtTimes::Column& values) {
    GenesAtTimes::Column least;
    HWY_DYNAMIC_DISPATCH(misfitsInLanes)(normals, values, least);
    return least;
}

} // namespace chronoscope::annotation
#endif
