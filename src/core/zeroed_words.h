#pragma once

#include <cstddef>
#include <cstdint>

namespace mohreh::core {

// Memory for a hash table. It costs nothing until it is touched, and uses huge pages where there
// are any, which makes random access faster and lets a search give it back in milliseconds.
class ZeroedWords {
public:
    explicit ZeroedWords(std::size_t count);
    ~ZeroedWords();
    ZeroedWords(const ZeroedWords&) = delete;
    ZeroedWords& operator=(const ZeroedWords&) = delete;

    std::size_t size() const { return count_; }
    std::uint64_t& operator[](std::size_t index) { return words_[index]; }
    const std::uint64_t& operator[](std::size_t index) const { return words_[index]; }

private:
    std::size_t count_;
    std::uint64_t* words_;
};

} // namespace mohreh::core
