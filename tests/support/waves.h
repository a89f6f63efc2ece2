#pragma once

#include "core/rhythm/detector.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace chronoscope::tests {

/// All of the first replicate, then all of the second.
inline std::vector<double> evenTimes(Index points, double step, Index replicates = 1, double first = 0) {
    return toStdVector(
        Vector::LinSpaced(points, first, first + step * static_cast<double>(points - 1)).replicate(replicates, 1));
}

inline std::vector<double> scatteredTimes() {
    return {0, 1.3, 2.9, 7.4, 8.1, 13.7, 15.2, 21.9, 22.6, 27.3, 33.8, 35.1, 41.5, 46.2};
}

inline Eigen::RowVectorXd cosineAt(const std::vector<double>& times, double period, double peakTime, double amplitude) {
    return amplitude * ((asVector(times).array() - peakTime) * rhythm::fullTurn / period).cos();
}

/// Of the p-values that are not missing.
inline double shareBelow(const Vector& p, double level) {
    return static_cast<double>((p.array() < level).count()) / static_cast<double>((!p.array().isNaN()).count());
}

template <class Item, class Projection>
Vector vectorOf(const std::vector<Item>& items, Projection project) {
    Vector values(items.size());
    std::ranges::transform(items, values.begin(), project);
    return values;
}

} // namespace chronoscope::tests
