#include "othello/practice/endgames.h"

#include "othello/play/levels.h"

#include <cmath>

namespace mohreh::othello {
namespace {

constexpr int pointsOfNoSquare = 300;
constexpr int pointsForSquare = 100;

} // namespace

// A win with a hint is half a win.
void EndgameRating::follow(const EndgameResult& result) {
    constexpr double mostChange = 64;
    const int difficulty =
        pointsOfNoSquare + pointsForSquare * result.position.position().emptyCount();
    const double expected = 1 / (1 + std::pow(10, (difficulty - points) / 400.0));
    const double score = static_cast<int>(result.grade) / 2.0;
    points += static_cast<int>(std::lround(mostChange * (score - expected)));
}

int EndgameRating::nextEmpties() const {
    constexpr int lead = 70; // and half a square more, on average, by the rounding
    return std::clamp((points - lead - pointsOfNoSquare) / pointsForSquare, fewestEndgameEmpties,
                      mostEndgameEmpties);
}

std::optional<EndgamePuzzle> makeEndgame(Searcher& searcher, int empties, std::mt19937_64& random,
                                         const std::stop_token& stop) {
    constexpr int openingLevel = 4; // it varies its games,
    constexpr int laterLevel = 6;   // and this one keeps them natural
    while (!stop.stop_requested()) {
        Game game;
        Square last = noMove;
        while (!game.isOver() && game.position().emptyCount() > empties) {
            const int level = game.position().emptyCount() > 52 ? openingLevel : laterLevel;
            last = chooseMove(searcher, game.position(), level, 0, random, stop);
            game.play(last);
        }
        if (std::popcount(game.position().moves()) < 3 ||
            std::abs(searcher.analyse(game.position(), {4, 0}, stop).value) > 16 * perDisc)
            continue;
        const auto moves =
            searcher.analyse(game.position(), {.lines = 2, .outcomeOnly = true}, stop).moves;
        if (!stop.stop_requested() && moves[0].value > 0 && moves[1].value <= 0)
            return EndgamePuzzle{game, last, moves[0].move};
    }
    return std::nullopt;
}

} // namespace mohreh::othello
