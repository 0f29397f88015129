#include "othello/study/played_line.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

int signOf(int ply) {
    return ply % 2 == PlayedLine::player ? 1 : -1;
}

} // namespace

PlayedLine::PlayedLine(const Position& start, Moves moves)
    : moves_(std::move(moves)), positions_{start} {
    for (const Square move : moves_)
        positions_.push_back(positions_.back().after(move));
}

void PlayedLine::shortenTo(int plies) {
    moves_.resize(std::min(plies, length()));
    positions_.resize(moves_.size() + 1);
}

Position PlayedLine::after(int plies) const {
    plies = std::min(plies, length());
    return plies % 2 == player ? positions_[plies] : positions_[plies].passed();
}

Squares PlayedLine::playedBy(int side, int plies) const {
    Squares squares = 0;
    for (int ply = side; ply < std::min(plies, length()); ply += 2)
        squares |= squareOf(ply);
    return squares;
}

bool PlayedLine::passes(int side, int plies) const {
    for (int ply = side; ply < std::min(plies, length()); ply += 2) {
        if (moves_[ply] == pass)
            return true;
    }
    return false;
}

std::optional<int> PlayedLine::lastIn(Squares region) const {
    for (int ply = 0; ply < length(); ++ply) {
        if ((before(ply + 1).empties() & region) == 0)
            return ply % 2;
    }
    return std::nullopt;
}

int PlayedLine::cornerLead() const {
    return std::popcount(playedBy(player) & corners) - std::popcount(playedBy(opponent) & corners);
}

int PlayedLine::mobilityLead(int plies) const {
    int lead = 0;
    for (int ply = 1; ply <= std::min(plies, length()); ++ply)
        lead += signOf(ply) * std::popcount(before(ply).moves());
    return lead;
}

int PlayedLine::lastMoveLead() const {
    int lead = 0;
    for (int ply = 0; ply < length(); ++ply) {
        if (moves_[ply] != pass && (around(squareOf(ply)) & before(ply).empties()) == 0)
            lead += signOf(ply);
    }
    return lead;
}

} // namespace mohreh::othello
