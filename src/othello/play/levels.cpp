#include "othello/play/levels.h"

#include "othello/game.h"

#include <cmath>

namespace mohreh::othello {
namespace {

// A weak level errs as people do: it looks only a little ahead, grabs discs and edges, and is more
// likely to pick a move that is nearly as good as the best than one that is far worse.
struct Level {
    int depth;
    int exactFrom;
    double judgement; // how far it trusts the values
    double greed;     // what a flipped disc seems to be worth
    double wavering;  // in discs
};

constexpr std::array<Level, topLevel> levels{{{1, 0, 0.04, 1.0, 1.5},
                                              {1, 0, 0.25, 1.0, 1.5},
                                              {1, 2, 0.5, 0.9, 1.5},
                                              {1, 4, 0.8, 0.6, 1.4},
                                              {2, 6, 1, 0.3, 1.2},
                                              {2, 8, 1, 0, 0.7},
                                              {3, 12, 1, 0, 0.35},
                                              {5, 14, 1, 0, 0.25},
                                              {8, 17, 1, 0, 0.15},
                                              {60, 64, 1, 0, 0.15}}};

double appealOf(const MoveValue& move, const Position& position, const Level& level) {
    const int place = (only(move.move) & corners) != 0  ? 4
                      : (only(move.move) & inside) == 0 ? 1
                                                        : 0;
    return level.judgement * discsOf(move.value) +
           level.greed * (std::popcount(position.flips(move.move)) + place);
}

} // namespace

Square chooseMove(Searcher& searcher, const Position& position, int level, double seconds,
                  std::mt19937_64& random, const std::stop_token& stop) {
    if (std::popcount(position.moves()) <= 1)
        return std::countr_zero(position.moves());
    const Level& style = levels.at(level - 1);
    Limits limits{style.depth, style.exactFrom, std::nullopt, Limits::everyMove};
    if (level == topLevel) {
        if (position.emptyCount() <= 52) // it varies only its first moves
            return searcher.choose(position, seconds, stop);
        limits.seconds = seconds;
        limits.lines = 4;
    }
    Square chosen = noMove;
    double most = -1e9;
    for (const MoveValue& move : searcher.analyse(position, limits, stop).moves) {
        // With Gumbel noise, a move's chance falls exponentially with its appeal.
        const double chance = (static_cast<double>(random() >> 12) + 0.5) / 0x1p52;
        const double appeal =
            appealOf(move, position, style) - style.wavering * std::log(-std::log(chance));
        chosen = appeal > most ? move.move : chosen;
        most = std::max(most, appeal);
    }
    return chosen;
}

double shareOfClock(double secondsLeft, const Position& position) {
    // The last fifteen squares or so take no time.
    return 0.9 * secondsLeft / std::max(3, (position.emptyCount() - 12) / 2);
}

std::vector<Square> balancedOpening(Searcher& searcher, std::mt19937_64& random,
                                    const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        Moves moves;
        Game game;
        while (moves.size() < 8) { // no game ends so soon
            if (const auto square = static_cast<Square>(random() % 64); game.play(square))
                moves.push_back(square);
        }
        const auto isBalanced = [&](int depth) {
            return std::abs(searcher.analyse(game.position(), {depth}, stop).value) <= 2 * perDisc;
        };
        if (isBalanced(2) && isBalanced(12) && !stop.stop_requested())
            return moves;
    }
    return {};
}

} // namespace mohreh::othello
