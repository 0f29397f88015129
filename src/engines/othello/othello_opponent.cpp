#include "engines/othello/othello_opponent.h"

#include "othello/play/levels.h"

#include <condition_variable>

namespace mohreh::engines {
namespace {

constexpr double topLevelSeconds = 1.5;
// Long enough to see one's own discs turn over.
constexpr std::chrono::milliseconds shortestThought(400);

} // namespace

void OthelloOpponent::think(const othello::Position& position, int level,
                            const std::function<void(othello::Square)>& answer) {
    thinking_ = true;
    task_.start([this, position, level, answer,
                 seed = random_()](const BackgroundTask::Link& link) {
        const auto earliest = std::chrono::steady_clock::now() + shortestThought;
        std::mt19937_64 random(seed);
        const othello::Square move = searcher_.use([&](othello::Searcher& searcher) {
            return othello::chooseMove(searcher, position, level, topLevelSeconds, random,
                                       link.stop());
        });
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_until(lock, link.stop(), earliest, [] { return false; });
        link.deliver([this, answer, move] {
            thinking_ = false;
            answer(move);
        });
    });
}

void OthelloOpponent::drop() {
    thinking_ = false;
    task_.drop();
}

void OthelloOpponent::dealOpening(const std::function<void(const othello::Moves&)>& answer) {
    thinking_ = false;
    task_.start([this, answer, seed = random_()](const BackgroundTask::Link& link) {
        std::mt19937_64 random(seed);
        const auto moves = searcher_.use([&](othello::Searcher& searcher) {
            return othello::balancedOpening(searcher, random, link.stop());
        });
        link.deliver([answer, moves] { answer(moves); });
    });
}

} // namespace mohreh::engines
