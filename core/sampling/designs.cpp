#include "core/sampling/designs.h"

#include "core/numeric/parallel.h"
#include "core/sampling/cross_validation.h"

namespace chronoscope::sampling {

Indices evenDesign(const std::vector<double>& times, const Indices& allowed, Index count) {
    Indices design;
    auto from = allowed.begin();
    for (Index i = 0; i < count; ++i) {
        const double wanted = std::lerp(times[allowed.front()], times[allowed.back()],
                                        static_cast<double>(i) / static_cast<double>(std::max<Index>(count - 1, 1)));
        from = std::ranges::min_element(from, allowed.end() - (count - 1 - i), {},
                                        [&](Index column) { return std::abs(times[column] - wanted); });
        design.push_back(*from++);
    }
    return design;
}

Indices randomDesign(Index times, Index count, Random& random) {
    Indices design = random.permutation(times - 2);
    design.resize(count - 2);
    std::ranges::for_each(design, [](Index& column) { ++column; });
    design.insert(design.end(), {0, times - 1});
    return design;
}

Pilot::Pilot(const Course& course) {
    constexpr double vague = 1e4;
    const Denoiser denoiser(course, Levels::SetAside);
    noise_ = denoiser.noise;
    prior_ = denoiser.signal.array() + vague * (denoiser.signal.diagonal().mean() + noise_);
}

void Pilot::learn(Matrix& unknown, Index column) const {
    const Vector shared = unknown.col(column);
    unknown -= shared * shared.transpose() / (shared[column] + noise_);
}

Indices Pilot::best(Indices first, const Indices& allowed, Index count, Progress progress) const {
    Matrix unknown = prior_;
    for (Index known = 0; known < count; ++known) {
        if (known == std::ssize(first)) {
            first.push_back(std::ranges::max(allowed, {}, [&](Index column) {
                return std::ranges::contains(first, column)
                           ? -1
                           : unknown.col(column).squaredNorm() / (unknown(column, column) + noise_);
            }));
        }
        learn(unknown, first[known]);
        progress.advance(1 / static_cast<double>(count));
    }
    return first;
}

double Pilot::error(const Indices& design) const {
    Matrix unknown = prior_;
    std::ranges::for_each(design, [&](Index column) { learn(unknown, column); });
    return std::sqrt(std::max(unknown.diagonal().mean(), 0.0));
}

Matrix replay(const Course& course, const Matrix& truth, Index most, std::uint64_t seed, Progress progress) {
    constexpr int draws = 10;
    const Indices all = allIndices(course.size());
    const auto errorOf = [&](const Indices& design) {
        return std::sqrt(
            (reconstruct(course.only(design), course.times, Levels::Learned) - truth).array().square().mean());
    };
    Matrix errors = Matrix::Zero(most - replayStart + 1, 4);
    parallelFor(errors.cols(), {}, [&](Index column) {
        const auto strategy = static_cast<Strategy>(column);
        Indices design = evenDesign(course.times, all, replayStart);
        Random random(seed);
        for (Index count = replayStart; count <= most; ++count) {
            double& error = errors(count - replayStart, column);
            if (strategy == Strategy::Random) {
                for (int draw = 0; draw < draws; ++draw) {
                    error += errorOf(randomDesign(course.size(), count, random)) / draws;
                }
            } else {
                error = errorOf(strategy == Strategy::Even ? evenDesign(course.times, all, count) : design);
            }
            if (strategy < Strategy::Even && count < most) {
                const Course known = course.only(design);
                Indices order;
                std::ranges::transform(design, std::back_inserter(order), [&](Index own) {
                    return std::ranges::count_if(design, [&](Index other) { return other < own; });
                });
                const Gaps gaps = strategy == Strategy::Roughness ? roughnessGaps(known)
                                                                  : Smoothers(known).gaps(adaptiveCost(known, order));
                design.push_back(std::ranges::find(course.times, gaps.propose(course.times, 1).at(0)) -
                                 course.times.begin());
            }
            progress.advance(1 / static_cast<double>(errors.size()));
        }
    });
    return errors;
}

} // namespace chronoscope::sampling
