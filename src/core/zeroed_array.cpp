#include "core/zeroed_array.h"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mohreh::core {

void* allocateZeroed(std::size_t bytes) {
#ifdef __linux__
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
    madvise(memory, bytes, MADV_HUGEPAGE);
#else
    void* memory = std::calloc(bytes, 1);
    if (memory == nullptr)
        throw std::bad_alloc();
#endif
    return memory;
}

void releaseZeroed(void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    munmap(memory, bytes);
#else
    std::free(memory);
#endif
}

} // namespace mohreh::core
