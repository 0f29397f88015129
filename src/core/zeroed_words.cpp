#include "core/zeroed_words.h"

#include <cstdlib>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mohreh::core {

#ifdef __linux__

ZeroedWords::ZeroedWords(std::size_t count) : count_(count) {
    const std::size_t bytes = count * sizeof(std::uint64_t);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
    madvise(memory, bytes, MADV_HUGEPAGE);
    words_ = static_cast<std::uint64_t*>(memory);
}

ZeroedWords::~ZeroedWords() {
    munmap(words_, count_ * sizeof(std::uint64_t));
}

#else

ZeroedWords::ZeroedWords(std::size_t count)
    : count_(count), words_(static_cast<std::uint64_t*>(std::calloc(count, sizeof(*words_)))) {
    if (words_ == nullptr)
        throw std::bad_alloc();
}

ZeroedWords::~ZeroedWords() {
    std::free(words_);
}

#endif

} // namespace mohreh::core
