#pragma once

#include "core/data/matrix.h"

namespace chronoscope {

/// Cleveland's (1979) robust locally linear smoother, with R's defaults: three robustness passes, and straight lines
/// between fits that are a hundredth of the range apart.
class Lowess {
public:
    /// `span` is the share of the points that each local fit uses. There must be at least one, and none missing.
    Lowess(const Vector& x, const Vector& y, double span);

    /// Beyond the data, the value at the nearer end.
    [[nodiscard]] double operator()(double x) const;

private:
    std::vector<double> knots_;
    std::vector<double> values_;
};

} // namespace chronoscope
