#pragma once

#include "core/segmentation/segmentation.h"

#include <memory>
#include <mutex>

namespace chronoscope::segment {

/// Slow work on a course. It is not done again for as long as some result holds it, so another number of segments or
/// another question is answered at once.
template <class Work>
struct Remembered {
    FloatMatrix values;
    segmentation::Options options;
    Work work;

    /// Null if there is none.
    [[nodiscard]] static std::shared_ptr<const Remembered> find(const FloatMatrix& of,
                                                                const segmentation::Options& with) {
        const std::scoped_lock guard(lock);
        for (const auto& weak : alive) {
            if (auto held = weak.lock(); held && held->options == with && held->values.rows() == of.rows() &&
                                         held->values.cols() == of.cols() && held->values == of) {
                return held;
            }
        }
        return nullptr;
    }

    template <class Compute>
    [[nodiscard]] static std::shared_ptr<const Remembered> get(const FloatMatrix& of, const segmentation::Options& with,
                                                               Progress progress, Compute compute) {
        if (auto held = find(of, with)) {
            progress.advance(1);
            return held;
        }
        auto made = std::make_shared<const Remembered>(Remembered{of, with, compute(of, with, progress)});
        const std::scoped_lock guard(lock);
        std::erase_if(alive, [](const auto& weak) { return weak.expired(); });
        alive.push_back(made);
        return made;
    }

    static inline std::mutex lock;
    static inline std::vector<std::weak_ptr<const Remembered>> alive;
};

} // namespace chronoscope::segment
