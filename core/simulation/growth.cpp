#include "core/simulation/growth.h"

#include "core/numeric/random.h"

#include <cmath>
#include <numbers>

namespace chronoscope::simulation {

Growth simulateGrowth(const GrowthOptions& options) {
    const double shape = options.shape;
    const double rate = std::numbers::ln2 / options.doublingHours;
    const auto shareAt = [&](double hour) {
        return std::pow(1 + shape * std::exp(-rate * shape * (hour - options.steepestHour)), -1 / shape);
    };
    const auto hourAt = [&](double share) {
        return options.steepestHour - std::log((std::pow(share, -shape) - 1) / shape) / (rate * shape);
    };
    const auto riseAt = [&](double share) { return share * (1 - std::pow(share, shape)); };
    const double start = shareAt(0);
    const double steepest = shareAt(options.steepestHour);
    double levelling = steepest;
    while (riseAt(levelling) > riseAt(steepest) / 5) {
        levelling += 1e-4;
    }

    Growth growth{{.unit = TimeUnit::Hour},
                  {hourAt(start + (steepest - start) / 8), hourAt(start + (steepest - start) / 2), options.steepestHour,
                   hourAt(levelling)}};
    GrowthCurves& curves = growth.curves;
    const auto readings = static_cast<Index>(options.lastHour / options.readingHours) + 1;
    curves.times =
        toStdVector(Vector::LinSpaced(readings, 0, static_cast<double>(readings - 1) * options.readingHours));
    curves.densities.resize(options.cultures, readings);
    Random random(options.seed);
    for (auto culture : curves.densities.rowwise()) {
        curves.cultures.push_back("culture " + std::to_string(curves.cultures.size() + 1));
        const double yield = options.plateau * random.normal(1, 0.03);
        const double lead = random.normal(0, 0.05);
        for (Index i = 0; i < readings; ++i) {
            culture[i] = options.blank + yield * shareAt(curves.times[i] + lead) * random.normal(1, 0.01) +
                         random.normal(0, 0.002);
        }
    }
    return growth;
}

} // namespace chronoscope::simulation
