#include "othello/study/openings.h"

#include "othello/formats/transcript.h"
#include "othello/study/canonical.h"

#include <map>

namespace mohreh::othello {
namespace {

constexpr std::array<std::pair<const char*, std::string_view>, 30> openings{{
    {"f5d6", "Perpendicular"},
    {"f5d6c3d3c4", "Tiger"},
    {"f5d6c3d3c4b3", "Aubrey"},
    {"f5d6c3d3c4f4c5b3c2", "Rose-Bill"},
    {"f5d6c3d3c4f4c5b3c2e6", "Tamenori"},
    {"f5d6c3d3c4f4e3", "Brightwell"},
    {"f5d6c3d3c4f4e6", "Leader's Tiger"},
    {"f5d6c3d3c4f4f6", "Stephenson"},
    {"f5d6c3d3c4f4f6b4", "Kung"},
    {"f5d6c3d3c4f4f6f3", "Comp'Oth"},
    {"f5d6c3d3c4f4f6g5", "No-Kung"},
    {"f5d6c4d3c5", "Cat"},
    {"f5d6c4d3e6", "Italian"},
    {"f5d6c4g5", "No-Cat"},
    {"f5d6c5f4d3", "Horse"},
    {"f5d6c5f4e3c6d3f3", "Ralle"},
    {"f5d6c5f4e3c6d3f6e6d7", "Rose"},
    {"f5d6c5f4e3c6e6", "Inoue"},
    {"f5d6c5f4e3c6f3", "Shaman"},
    {"f5f4", "Parallel"},
    {"f5f6", "Diagonal"},
    {"f5f6e6f4c3", "Buffalo"},
    {"f5f6e6f4e3", "Cow"},
    {"f5f6e6f4e3c5c4", "Rose-v-Toth"},
    {"f5f6e6f4e3c5c4e7", "Tanida"},
    {"f5f6e6f4e3c5g5", "Bat"},
    {"f5f6e6f4e3d6", "Chimney"},
    {"f5f6e6f4g4", "Raccoon Dog"},
    {"f5f6e6f4g5", "Heath"},
    {"f5f6e6f4g6", "Snake"},
}};

} // namespace

std::string_view openingName(const Game& game) {
    static const auto names = [] {
        std::map<std::uint64_t, std::string_view> byKey;
        for (const auto& [moves, name] : openings)
            byKey[keyOf(Game(movesIn({0, moves})))] = name;
        return byKey;
    }();
    const auto found = names.find(keyOf(game));
    return found == names.end() ? std::string_view() : found->second;
}

} // namespace mohreh::othello
