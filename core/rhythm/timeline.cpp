#include "core/rhythm/timeline.h"

#include "core/stats/descriptive.h"

#include <algorithm>
#include <cmath>

namespace chronoscope::rhythm {
namespace {

Vector stepsBetween(const std::vector<double>& ascending) {
    const Index steps = std::ssize(ascending) - 1;
    return asVector(ascending).tail(steps) - asVector(ascending).head(steps);
}

} // namespace

Timeline::Timeline(std::vector<double> sampleTimes)
    : times(std::move(sampleTimes)), distinct(distinctValues(times)), replicates(distinct.size()) {
    for (Index sample = 0; sample < samples(); ++sample) {
        replicates[std::ranges::lower_bound(distinct, times[sample]) - distinct.begin()].push_back(sample);
    }
}

double Timeline::shortestStep() const {
    return stepsBetween(distinct).minCoeff();
}

double Timeline::usualStep() const {
    return median(stepsBetween(distinct));
}

std::optional<Grid> Timeline::grid() const {
    constexpr double slack = 0.03;    // Of a step: 20 minutes are typed as 0.33 h.
    constexpr double leastFilled = 8; // Any times lie on a grid that is fine enough, so one place in 8 must be used.
    const double shortest = shortestStep();
    if (span() / shortest > leastFilled * static_cast<double>(points())) {
        return std::nullopt;
    }
    Grid found{.places = {0}};
    for (const double step : stepsBetween(distinct)) {
        found.places.push_back(found.places.back() + std::lround(step / shortest));
    }
    found.step = span() / static_cast<double>(found.places.back());
    for (Index i = 0; i < points(); ++i) {
        if (std::abs((distinct[i] - distinct.front()) / found.step - static_cast<double>(found.places[i])) > slack) {
            return std::nullopt;
        }
    }
    return found;
}

Matrix Timeline::counts(const Matrix& values) const {
    Matrix found = Matrix::Zero(values.rows(), points());
    for (Index point = 0; point < points(); ++point) {
        for (const Index sample : replicates[point]) {
            found.col(point).array() += (!values.col(sample).array().isNaN()).cast<double>();
        }
    }
    return found;
}

Matrix Timeline::means(const Matrix& values) const {
    Matrix sums = Matrix::Zero(values.rows(), points());
    for (Index point = 0; point < points(); ++point) {
        for (const Index sample : replicates[point]) {
            sums.col(point).array() += values.col(sample).array().isNaN().select(0, values.col(sample).array());
        }
    }
    return sums.cwiseQuotient(counts(values));
}

} // namespace chronoscope::rhythm
