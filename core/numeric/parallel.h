#pragma once

#include "core/data/matrix.h"
#include "core/numeric/progress.h"

#include <functional>

namespace chronoscope {

/// Calls `body(first, size)` for consecutive blocks of `count` items, on all threads. The blocks do not depend on the
/// number of threads, so neither do results. May be nested. If blocks throw, the earliest one's exception is rethrown.
void parallelBlocks(Index count, Index blockSize, Progress progress, const std::function<void(Index, Index)>& body);

/// Calls `body(i)` for each i below `count`, on all threads.
void parallelFor(Index count, Progress progress, const std::function<void(Index)>& body);

/// Runs `work` with at most this many threads in its parallel loops; 0 means one for each core.
void withThreads(int threads, const std::function<void()>& work);

} // namespace chronoscope
