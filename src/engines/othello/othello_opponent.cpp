#include "engines/othello/othello_opponent.h"

#include "othello/play/book_moves.h"
#include "othello/play/levels.h"

#include <condition_variable>

namespace mohreh::engines {
namespace {

constexpr double topLevelSeconds = 1.5;
// Long enough to see one's own discs turn over.
constexpr std::chrono::milliseconds shortestThought(400);

void waitUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

} // namespace

void OthelloOpponent::think(const othello::Position& position, int level,
                            const std::function<void(othello::Square)>& answer,
                            const Job::Ended& ended) {
    const auto work = [position, level, answer, searcher = searcher_,
                       seed = random_()](const Job::Context& context) {
        const auto earliest = std::chrono::steady_clock::now() + shortestThought;
        std::mt19937_64 random(seed);
        auto move = othello::drawBookMove(othello::shippedBook(), position, level, random);
        if (!move) {
            move = searcher.use([&](othello::Searcher& inUse) {
                return othello::chooseMove(inUse, position, level, topLevelSeconds, random,
                                           context.stop());
            });
        }
        waitUntil(earliest, context.stop());
        context.deliver([answer, move] { answer(*move); });
    };
    thinking->start(work, ended);
}

void OthelloOpponent::dealOpening(const std::function<void(const othello::Moves&)>& answer) {
    dealing->start([answer, searcher = searcher_, seed = random_()](const Job::Context& context) {
        std::mt19937_64 random(seed);
        const auto moves = searcher.use([&](othello::Searcher& inUse) {
            return othello::balancedOpening(inUse, random, context.stop());
        });
        context.deliver([answer, moves] { answer(moves); });
    });
}

} // namespace mohreh::engines
