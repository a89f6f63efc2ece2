#include "core/sampling/gaps.h"

#include <numeric>

namespace chronoscope::sampling {
namespace {

constexpr Index timesJudged = 3;

/// For each gap, how fast genes leave a straight line: by this times (t - start)(end - t), in mean square.
Vector roughnessOf(const std::vector<double>& times, const Matrix& signal) {
    constexpr double floorShare = 0.05;
    const Index count = std::ssize(times);
    Vector roughness = Vector::Zero(count);
    for (Index i = 1; i + 1 < count; ++i) {
        const double before = times[i] - times[i - 1];
        const double after = times[i + 1] - times[i];
        const Eigen::Vector3d offLine(-after / (before + after), 1, -before / (before + after));
        roughness[i] = std::max(offLine.dot(signal.block<3, 3>(i - 1, i - 1) * offLine), 0.0) / (before * after);
    }
    roughness[0] = roughness[1];
    roughness[count - 1] = roughness[count - 2];
    const Vector ofGaps = (roughness.head(count - 1) + roughness.tail(count - 1)) / 2;
    return ofGaps.array() + floorShare * ofGaps.mean();
}

} // namespace

double Gaps::score(std::size_t gap) const {
    return weights[gap] * std::pow(times[gap + 1] - times[gap], power);
}

double Gaps::total() const {
    double sum = 0;
    for (std::size_t gap = 0; gap < weights.size(); ++gap) {
        sum += score(gap);
    }
    return sum;
}

void Gaps::split(double time) {
    const Index place = std::ranges::lower_bound(times, time) - times.begin();
    const Index gap = std::clamp<Index>(place - 1, 0, std::ssize(weights) - 1);
    const double weight = weights[gap];
    weights.insert(weights.begin() + gap, weight);
    times.insert(times.begin() + place, time);
}

std::vector<double> Gaps::propose(std::vector<double> candidates, Index count) const {
    std::ranges::sort(candidates);
    Gaps open = *this;
    std::vector<double> chosen;
    while (std::ssize(chosen) < count && !candidates.empty()) {
        double next = missing;
        double best = -1;
        for (std::size_t gap = 0; gap < open.weights.size(); ++gap) {
            const std::ranges::subrange inside(std::ranges::upper_bound(candidates, open.times[gap]),
                                               std::ranges::lower_bound(candidates, open.times[gap + 1]));
            if (!inside.empty() && open.score(gap) > best * (1 + 1e-9)) {
                best = open.score(gap);
                next = std::ranges::min(inside, {}, [&](double time) {
                    return std::abs(time - std::midpoint(open.times[gap], open.times[gap + 1]));
                });
            }
        }
        // Nothing is known of what lies beyond the ends.
        next = candidates.front() < open.times.front() ? candidates.front() : next;
        next = candidates.back() > open.times.back() ? candidates.back() : next;
        if (std::isnan(next)) {
            break;
        }
        open.split(chosen.emplace_back(next));
    }
    return chosen;
}

Gaps roughnessGaps(const Course& course) {
    const Vector roughness = roughnessOf(course.times, Denoiser(course, Levels::SetAside).signal);
    return roughness.sum() > 0 ? Gaps{course.times, toStdVector(roughness), 3} : evenGaps(course.times);
}

Vector roughnessHalfWidths(const Course& course, std::span<const double> at) {
    const auto& times = course.times;
    const Denoiser denoiser(course, Levels::SetAside);
    const Vector roughness = roughnessOf(times, denoiser.signal);
    const Matrix weights = splineWeights(times, at);
    Vector variances = denoiser.noise * (denoiser.filter * weights).cwiseProduct(weights).colwise().sum();
    for (Index point = 0; point < variances.size(); ++point) {
        const Index gap = std::upper_bound(times.begin() + 1, times.end() - 1, at[point]) - times.begin() - 1;
        variances[point] += roughness[gap] * (at[point] - times[gap]) * (times[gap + 1] - at[point]);
    }
    return 1.96 * variances.cwiseSqrt();
}

Gaps evenGaps(const std::vector<double>& times) {
    return {times, std::vector(times.size() - 1, 1.0), 3};
}

std::vector<Surprise> lastSurprises(const Course& course, const Indices& order) {
    constexpr double toleratedShare = 0.05;
    constexpr Index startingTimes = 6;
    std::vector<Surprise> surprises;
    for (Index known = course.size() - timesJudged; known >= startingTimes && known < course.size(); ++known) {
        const std::array time{course.times[order[known]]};
        const Course after = course.only({order.begin(), order.begin() + known + 1});
        const Course before = course.only({order.begin(), order.begin() + known});
        const Matrix missed = reconstruct(before, time, Levels::SetAside) - reconstruct(after, time, Levels::SetAside);
        const Denoiser denoiser(after, Levels::SetAside);
        surprises.push_back({time[0], missed.array().square().mean(),
                             std::max(denoiser.noise, toleratedShare * denoiser.signal.diagonal().mean())});
    }
    return surprises;
}

Indices cautiousOrder(const std::vector<double>& times) {
    Indices order = allIndices(std::ssize(times));
    Indices last;
    while (std::ssize(last) < timesJudged && order.size() > 2) {
        // Neighbours are not taken together: that would test a gap that the course never had.
        const auto width = [&](Index place) {
            return order[place + 1] - order[place - 1] == 2 ? times[order[place + 1]] - times[order[place - 1]] : 0;
        };
        const Index widest =
            std::ranges::max(indicesWhere(std::ssize(order) - 1, [](Index place) { return place > 0; }), {}, width);
        last.insert(last.begin(), order[widest]);
        order.erase(order.begin() + widest);
    }
    order.append_range(last);
    return order;
}

} // namespace chronoscope::sampling
