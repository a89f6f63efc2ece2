// How matrices get their memory on Linux, where fresh pages would otherwise cost a fifth of a large run.

#include <cstdint>
#include <cstdlib>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace {

constexpr int megabyte = 1 << 20;
constexpr int largestKept = 32 * megabyte; // The most that glibc allows.

#ifdef __GLIBC__
// Workers take and free a few megabytes for every item. By default glibc hands each such block back to the kernel.
[[maybe_unused]] const bool keepsFreedBlocks = [] {
    // NOLINTBEGIN(concurrency-mt-unsafe): no thread of ours exists yet.
    mallopt(M_MMAP_THRESHOLD, largestKept);
    mallopt(M_TRIM_THRESHOLD, 128 * megabyte);
    mallopt(M_TOP_PAD, 64 * megabyte);
    // NOLINTEND(concurrency-mt-unsafe)
    return true;
}();
#endif

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker's names. Eigen has no other hook for its allocations.
extern "C" void* __real_malloc(std::size_t bytes);

/// A larger block is always fresh, so it asks for huge pages: 512 times fewer faults.
extern "C" void* __wrap_malloc(std::size_t bytes) {
    auto* const block = static_cast<char*>(__real_malloc(bytes));
    if (block != nullptr && bytes >= largestKept) {
        const std::size_t intoPage = reinterpret_cast<std::uintptr_t>(block) % getpagesize();
        madvise(block - intoPage, intoPage + bytes, MADV_HUGEPAGE);
    }
    return block;
}
// NOLINTEND(readability-identifier-naming)
#endif
