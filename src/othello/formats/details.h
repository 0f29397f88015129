#pragma once

#include "othello/formats/record.h"
#include "othello/tree.h"

// What a tree's properties say of its game, beside the moves.
namespace mohreh::othello {

// The length of an XOT opening.
constexpr int xotMoves = 8;

struct GameDetails {
    Tags tags;
    std::array<std::string, 2> ranks; // a level or a rating, by side
    // The sides that the user played, if the game says so.
    std::optional<std::array<bool, 2>> ownSides;
    int dealt = 0; // of the main line's first moves, which no player chose

    bool operator==(const GameDetails&) const = default;
};

GameDetails detailsOf(const Tree& tree);
void setDetails(Tree& tree, const GameDetails& details);

// The first moves of the main line, or all of them if it has fewer.
void markDealt(Tree& tree, int moves);
// Among the moves of `Tree::playTo`. A variation that leaves the dealt moves early has none.
int dealtMovesTo(const Tree& tree, Tree::Id end);
int dealtMovesOf(const Record& record);

// Black's discs and White's, with the empty squares given to the winner.
std::array<int, 2> tournamentScore(const Game& end);
// The same from a result such as "B+8"; none if that gives no count.
std::optional<std::array<int, 2>> scoreIn(std::string_view result);

} // namespace mohreh::othello
