#pragma once

#include "wall/wall.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace mohreh::wall {

using Score = std::int64_t;

enum class Rules { Olympiad, SameGame, KSame, Tatham1, Tatham2 };

inline constexpr std::array allRules{Rules::Olympiad, Rules::SameGame, Rules::KSame, Rules::Tatham1,
                                     Rules::Tatham2};

// The names that files and the command line use.
std::string_view nameOf(Rules rules);
std::optional<Rules> rulesNamed(std::string_view name);
std::string rulesNames();

constexpr int smallestMove(Rules rules) {
    return rules == Rules::Olympiad ? 1 : 2;
}

constexpr Score moveScore(Rules rules, Score bricks) {
    if (rules == Rules::Olympiad)
        return bricks * bricks * bricks;
    const Score counted = bricks - (rules == Rules::Tatham1 ? 1 : 2);
    return counted * counted;
}

constexpr Score clearingBonus(Rules rules) {
    return rules == Rules::SameGame || rules == Rules::KSame ? 1000 : 0;
}

// What the bricks of one colour cost when the game ends with them on the wall.
constexpr Score leftoverPenalty(Rules rules, Score bricks) {
    return rules == Rules::SameGame && bricks > 0 ? (bricks - 2) * (bricks - 2) : 0;
}

bool isOver(const Wall& wall, Rules rules);

// The bonus or penalty for a game that ends on this wall.
Score endScore(const Wall& wall, Rules rules);

// Plays the brick's component and gives its points. Empty, with the wall unchanged, if illegal.
std::optional<Score> play(Wall& wall, Rules rules, Cell cell);

struct Replay {
    Wall wall;
    Score score = 0;        // with the end score, once the game is over
    std::size_t played = 0; // short of the moves given when the next one is illegal
    bool over = false;
};

Replay replay(Wall wall, Rules rules, std::span<const Cell> moves);

// Why `play` refuses this cell.
std::string whyIllegal(const Wall& wall, Cell cell);

} // namespace mohreh::wall
