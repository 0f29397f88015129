#include "core/zeroed_array.h"

#include <cstring>
#include <new>

#ifdef __linux__
#include <malloc.h>
#include <sys/mman.h>
#elif defined(_WIN32)
#include <windows.h>
#endif

namespace mohreh::core {

[[maybe_unused]] constexpr std::align_val_t cacheLine{64};

void* allocateZeroed(std::size_t bytes) {
#ifdef __linux__
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
    madvise(memory, bytes, MADV_HUGEPAGE);
#elif defined(_WIN32)
    void* memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    if (memory == nullptr)
        throw std::bad_alloc();
#else
    void* memory = std::memset(::operator new(bytes, cacheLine), 0, bytes);
#endif
    return memory;
}

void releaseZeroed(void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    munmap(memory, bytes);
#elif defined(_WIN32)
    VirtualFree(memory, 0, MEM_RELEASE);
#else
    ::operator delete(memory, cacheLine);
#endif
}

void giveLargeBlocksBack() {
#ifdef M_MMAP_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

} // namespace mohreh::core
