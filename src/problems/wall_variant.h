#pragma once

#include "core/encoding_choice.h"
#include "core/message.h"
#include "wall/contest_parts.h"

namespace mohreh::problems {

// The numbers in the wall problem's statement. By default they are the contest's own.
struct WallVariant {
    static constexpr int mostRobotSize = 128;
    static constexpr int mostSizeC = 12;
    static constexpr int mostColours = 999;

    int sizeA = wall::robotSize;
    int sizeB = wall::robotSize;
    int coloursB = wall::partBColours;
    int sizeC = wall::partCSize;
    int coloursC = wall::partCColours;
    std::uint64_t delta = wall::problemDelta;
    wall::Rand rand = {};

    // Of part A or B.
    wall::RobotTask robot(wall::ContestPart part) const;
    wall::Wall wallC() const;
    bool operator==(const WallVariant&) const = default;
};

struct VariantKey {
    // Before the remainder is taken. Part C's is the best that was found.
    std::array<wall::Sum, 3> exact = {};
    bool isProven = false;
    std::vector<core::Message> warnings = {};
};

// Part C may take some seconds. Both throw core::Cancelled.
VariantKey keyOf(const WallVariant& variant, const std::stop_token& stop = {});
// One whose key has no warning. The same seed gives the same one.
WallVariant freshVariant(std::uint64_t seed, const std::stop_token& stop = {});

// None if it is not proven within a fixed amount of search. Throws core::Cancelled.
std::optional<std::int64_t> provenBestScore(const wall::Wall& wall, const std::stop_token& stop);

std::string writeVariant(const WallVariant& variant);
// Throws core::InputError.
WallVariant readVariant(std::string_view text, const core::EncodingChoice& encoding = {});

} // namespace mohreh::problems
