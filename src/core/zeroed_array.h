#pragma once

#include <cstddef>
#include <type_traits>

namespace mohreh::core {

void* allocateZeroed(std::size_t bytes);
void releaseZeroed(void* memory, std::size_t bytes);
// From now on, a large block that is freed goes back to the system. glibc would learn to keep such
// blocks for the thread that had them, and each job has a new thread.
void giveLargeBlocksBack();

// Memory for a large table. It costs nothing until it is touched, and uses huge pages where there
// are any, which makes random access faster and lets a search give it back in milliseconds.
template <class Item>
class ZeroedArray {
    static_assert(std::is_trivially_copyable_v<Item>);

public:
    explicit ZeroedArray(std::size_t count)
        : count_(count), items_(static_cast<Item*>(allocateZeroed(count * sizeof(Item)))) {}
    ~ZeroedArray() { releaseZeroed(items_, count_ * sizeof(Item)); }
    ZeroedArray(const ZeroedArray&) = delete;
    ZeroedArray& operator=(const ZeroedArray&) = delete;

    std::size_t size() const { return count_; }
    Item& operator[](std::size_t index) { return items_[index]; }
    const Item& operator[](std::size_t index) const { return items_[index]; }

private:
    std::size_t count_;
    Item* items_;
};

} // namespace mohreh::core
