#include "core/numeric/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <mutex>

namespace chronoscope {

void parallelBlocks(Index count, Index blockSize, Progress progress, const std::function<void(Index, Index)>& body) {
    const Index blocks = (count + blockSize - 1) / blockSize;
    std::atomic<Index> firstFailed = blocks;
    std::exception_ptr failure;
    std::mutex failureLock;
    const auto runBlock = [&](Index block) {
        if (block > firstFailed) {
            return;
        }
        try {
            const Index first = block * blockSize;
            const Index size = std::min(blockSize, count - first);
            body(first, size);
            progress.advance(static_cast<double>(size) / static_cast<double>(count));
        } catch (...) {
            // Caught here because TBB would otherwise stop nested loops early and let their callers go on.
            const std::scoped_lock lock(failureLock);
            if (block < firstFailed) {
                firstFailed = block;
                failure = std::current_exception();
            }
        }
    };
    if (blocks == 1) {
        runBlock(0);
    } else {
        tbb::parallel_for(Index{0}, blocks, runBlock);
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void parallelFor(Index count, Progress progress, const std::function<void(Index)>& body) {
    parallelBlocks(count, 1, progress, [&](Index i, Index) { body(i); });
}

void withThreads(int threads, const std::function<void()>& work) {
    if (threads == 0) {
        work();
        return;
    }
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute(work);
}

} // namespace chronoscope
