#pragma once

#include "othello/study/explorer.h"
#include "othello/tree.h"

#include <map>
#include <random>
#include <set>

namespace mohreh::othello {

// A move, as the keys of the positions before and after it.
using Step = std::pair<std::uint64_t, std::uint64_t>;
// The node must have a move.
Step stepTo(const Tree& tree, Tree::Id id);

// The move with which a game left a repertoire for good.
struct RepertoireExit {
    enum class Cause { Player, Opponent, End };

    Cause cause;
    int number; // from 1
    Square move;
    Moves prepared; // in its place

    bool operator==(const RepertoireExit&) const = default;
};

// The opening lines that a person means to play with one colour. It is a graph: a position is one
// in any symmetry and by any order of moves, wherever the tree has it.
class Repertoire {
public:
    struct Place {
        Moves way; // one of those that lead there
        Game game;
        Moves moves; // from `writtenMovesAt`
    };
    struct Line {
        Moves moves;
        bool transposes; // into an earlier line
    };

    Repertoire() = default;
    explicit Repertoire(const Tree& tree);

    // Each position once, from the usual start.
    const std::vector<Place>& places() const { return places_; }
    const std::vector<Line>& lines() const { return lines_; }
    int lineCount() const { return static_cast<int>(lines_.size()); }
    // Where this side has more than one move.
    std::vector<Place> secondAnswers(Side side) const;

    bool holds(const Game& game) const;
    // The first that the tree has there, or none.
    std::string commentOn(const Game& game) const;
    // The moves that stay within it.
    Squares movesAt(const Game& game) const;
    // Those of them that a line makes here, without their mirror images.
    Moves writtenMovesAt(const Game& game) const;
    // Of a game from the usual start, in which the repertoire's player had this side. None if it
    // stays within, or there are no lines.
    std::optional<RepertoireExit> exitOf(std::span<const Square> moves, Side side) const;

private:
    void walk(const Game& game, Moves& way, std::set<std::uint64_t>& seen);

    std::map<std::uint64_t, std::string> comments_; // by the key of each position
    std::map<Step, Square> steps_;
    std::vector<Place> places_;
    std::vector<Line> lines_;
};

// By side.
using Repertoires = std::array<Repertoire, 2>;

// The opponent's move in a drill, among the `prepared` ones, of which there must be some. It is
// likelier the better the book finds it, and the more games have it. With `surprises`, a known
// move that is not prepared may come too.
Square drawReply(const Game& game, Squares prepared, std::span<const ExplorerRow> known,
                 bool surprises, std::mt19937_64& random);

} // namespace mohreh::othello
