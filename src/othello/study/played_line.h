#pragma once

#include "othello/game.h"

namespace mohreh::othello {

// A move and the play after it, with its passes, from the side of the move's player.
class PlayedLine {
public:
    // The plies that each makes, modulo 2.
    static constexpr int player = 0;
    static constexpr int opponent = 1;

    PlayedLine(const Position& start, Moves moves);

    int length() const { return static_cast<int>(moves_.size()); }
    bool endsGame() const { return positions_.back().isOver(); }
    void shortenTo(int plies);

    // None for a pass.
    Squares squareOf(int ply) const { return moves_[ply] == pass ? 0 : only(moves_[ply]); }
    // With the side that makes this ply to move. It may be the one after the last.
    const Position& before(int ply) const { return positions_[ply]; }
    // With the player as the mover. A shorter line gives its end.
    Position after(int plies) const;

    // The squares that one side plays on in the first plies.
    Squares playedBy(int side, int plies = 128) const;
    bool passes(int side, int plies = 128) const;
    // Who fills the region's last square, if the line gets so far.
    std::optional<int> lastIn(Squares region) const;

    // How far the player is ahead: in corners taken; in legal moves, summed over the turns of the
    // first plies; and in last moves of regions.
    int cornerLead() const;
    int mobilityLead(int plies) const;
    int lastMoveLead() const;

private:
    Moves moves_;
    std::vector<Position> positions_;
};

} // namespace mohreh::othello
