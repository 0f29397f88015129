#pragma once

#include "core/hash.h"

#include <optional>
#include <string>
#include <string_view>

// For binary files that are the same on every platform. Numbers are little-endian.
namespace mohreh::core {

template <class Number>
void put(std::string& bytes, Number number) {
    for (std::size_t index = 0; index < sizeof number; ++index)
        bytes += static_cast<char>(static_cast<std::uint64_t>(number) >> 8 * index);
}

// There must be enough bytes.
template <class Number>
Number take(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (std::size_t index = 0; index < sizeof(Number); ++index)
        number |= std::uint64_t{static_cast<unsigned char>(bytes[index])} << 8 * index;
    bytes.remove_prefix(sizeof(Number));
    return static_cast<Number>(number);
}

inline std::uint64_t checksumOf(std::string_view bytes) {
    std::uint64_t sum = bytes.size();
    while (bytes.size() >= 8)
        sum = scrambled(sum + take<std::uint64_t>(bytes));
    while (!bytes.empty())
        sum = scrambled(sum + take<std::uint8_t>(bytes));
    return sum;
}

// All but the checksum at their end; none if that does not match.
inline std::optional<std::string_view> withoutChecksum(std::string_view bytes) {
    if (bytes.size() < sizeof(std::uint64_t))
        return std::nullopt;
    std::string_view checksum = bytes.substr(bytes.size() - sizeof(std::uint64_t));
    bytes.remove_suffix(checksum.size());
    if (take<std::uint64_t>(checksum) != checksumOf(bytes))
        return std::nullopt;
    return bytes;
}

} // namespace mohreh::core
