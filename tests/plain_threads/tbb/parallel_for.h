#pragma once

#include <future>

/// Stands in for oneTBB's header under the thread sanitizer, which cannot see how the prebuilt library hands work over.
/// Neighbouring items always get different threads, so a race between them shows on every run.
namespace tbb {

template <class Index, class Body>
void parallel_for(Index first, Index end, const Body& body) { // NOLINT(readability-identifier-naming)
    const auto everyOther = [&](Index start) {
        for (Index i = start; i < end; i += 2) {
            body(i);
        }
    };
    const std::future<void> other = std::async(std::launch::async, everyOther, first + 1);
    everyOther(first);
}

} // namespace tbb
