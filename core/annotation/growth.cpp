#include "core/annotation/growth.h"

#include "core/annotation/gp/gp_fit.h"
#include "core/annotation/time_grid.h"
#include "core/stats/descriptive.h"

namespace chronoscope::annotation {
namespace {

constexpr Index finePoints = 801;

std::optional<std::array<double, 4>> boundariesOf(const Vector& times, const Vector& densities) {
    const Vector rises = densities.tail(finePoints - 1) - densities.head(finePoints - 1);
    Index steepest = 0;
    const double fastest = rises.maxCoeff(&steepest);
    const double base = densities.head(steepest + 1).minCoeff();
    const auto lastBelow = [&](double share) {
        Index i = steepest;
        while (i > 0 && densities[i] - base > share * (densities[steepest] - base)) {
            --i;
        }
        return i;
    };
    const Index level =
        std::find_if(rises.begin() + steepest, rises.end(), [&](double rise) { return rise < fastest / 5; }) -
        rises.begin();
    const Indices points{0, lastBelow(1.0 / 8), lastBelow(1.0 / 2), steepest, level, rises.size()};
    if (!(fastest > 0) || std::ranges::adjacent_find(points, std::greater_equal{}) != points.end()) {
        return std::nullopt;
    }
    return std::array{times[points[1]], times[points[2]], times[points[3]], times[points[4]]};
}

} // namespace

GrowthFit fitGrowth(const GrowthCurves& curves) {
    // A plate reader's thousand readings say no more than their means over short stretches.
    constexpr Index mostTimes = 120;
    const Index readings = std::ssize(curves.times);
    const Index stretch = (readings + mostTimes - 1) / mostTimes;
    std::vector<double> times;
    std::vector<double> means;
    for (Index first = 0; first < readings; first += stretch) {
        const Index size = std::min(stretch, readings - first);
        times.push_back(asVector(curves.times).segment(first, size).mean());
        means.push_back(mean(Matrix(curves.densities.middleCols(first, size)).reshaped()));
    }
    const double level = asVector(means).mean();
    const double span = curves.times.back() - curves.times.front();

    GrowthFit fit{Vector::LinSpaced(finePoints, curves.times.front(), curves.times.back())};
    const GpOptions options{{.level = 1}, {median(asVector(gapsBetween(times, {}))), span}, {1e-5, 1}};
    const Matrix centred = asVector(means).transpose().array() - level;
    fit.densities = fitGps({centred, times}, options, toStdVector(fit.times)).mean.col(0).array() + level;
    fit.boundaries = boundariesOf(fit.times, fit.densities);
    return fit;
}

} // namespace chronoscope::annotation
