#pragma once

#include "othello/play/book_moves.h"
#include "othello/play/levels.h"

namespace mohreh::othello {

// The engine behind a protocol, with the strength that it was started at.
struct ProtocolPlayer {
    Searcher searcher;
    std::optional<int> depth;
    std::optional<double> seconds; // for each move
    std::optional<int> level;
    std::mt19937_64 random;
    std::string version;
    const Book* book = nullptr;

    // A level draws its move as in the window; any other player takes the best.
    std::optional<Square> bookMove(const Position& position) {
        if (!book)
            return std::nullopt;
        if (level)
            return drawBookMove(*book, position, *level, random);
        const auto moves = book->movesOf(position);
        return moves.empty() ? std::nullopt : std::optional(moves.front().move);
    }

    // With neither a depth nor a time nor a clock, a move gets one second.
    Limits limitsFor(const Position& position, std::optional<double> secondsOnClock) const {
        Limits limits{depth.value_or(Limits().depth)};
        limits.seconds = seconds;
        if (secondsOnClock) {
            const double share = shareOfClock(*secondsOnClock, position);
            limits.seconds = std::min(share, seconds.value_or(share));
        }
        if (!depth && !limits.seconds)
            limits.seconds = 1;
        return limits;
    }
};

} // namespace mohreh::othello
