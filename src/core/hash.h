#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace mohreh::core {

// Every bit of the result depends on every bit of the value.
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ value >> 32) * 0x9E3779B97F4A7C15;
    value = (value ^ value >> 29) * 0xBF58476D1CE4E5B9;
    return value ^ value >> 32;
}

constexpr std::uint64_t hashOf(std::span<const std::uint64_t> words) {
    std::uint64_t sum = 0;
    std::uint64_t factor = 0x9E3779B97F4A7C15;
    for (const std::uint64_t word : words) {
        sum += (word ^ word >> 31) * factor;
        factor = factor * 0xD1342543DE82EF95 + 0x2545F4914F6CDD1E;
    }
    return scrambled(sum);
}

// A place in a table of fewer than 2^32 slots, from the low half of the hash.
constexpr std::size_t slotOf(std::uint64_t hash, std::size_t size) {
    return (hash & 0xFFFFFFFF) * size >> 32;
}

} // namespace mohreh::core
