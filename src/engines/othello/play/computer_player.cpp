#include "engines/othello/play/computer_player.h"

#include "engines/seeds.h"
#include "othello/play/book_moves.h"
#include "othello/play/levels.h"

#include <condition_variable>

namespace mohreh::engines {
namespace {

constexpr double secondsWithNoClock = 1.5;
// Long enough to see one's own discs turn over.
constexpr std::chrono::milliseconds shortestThought(400);

void waitUntil(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
}

double secondsFor(const OthelloState& game) {
    if (!game.match().isTimed())
        return secondsWithNoClock;
    const qint64 left = (*game.match().clocks)[static_cast<int>(game.board().sideToMove())];
    return othello::shareOfClock(static_cast<double>(left) / 1000, game.board().position());
}

} // namespace

void ComputerPlayer::think(const OthelloState& game, const Answer& answer) {
    node_ = game.node();
    level_ = game.match().levelOf(game.board().sideToMove());
    const auto work = [position = game.board().position(),
                       level = level_ == person ? othello::topLevel : level_,
                       seconds = secondsFor(game), answer, searcher = searcher_,
                       seed = freshSeed()](const Job::Context& context) {
        // The pause is the clock's time too, and comes at every move to the end.
        const auto allowed = std::chrono::milliseconds(static_cast<int>(1000 * seconds / 3));
        const auto earliest = std::chrono::steady_clock::now() + std::min(shortestThought, allowed);
        std::mt19937_64 random(seed);
        auto move = othello::drawBookMove(othello::shippedBook(), position, level, random);
        if (!move) {
            move = searcher.use([&](othello::Searcher& inUse) {
                return othello::chooseMove(inUse, position, level, seconds, random, context.stop());
            });
        }
        waitUntil(earliest, context.stop());
        context.deliver([answer, move] { answer(move); });
    };
    thinking_->start(work, [answer](const JobStatus& status) {
        if (status.phase == JobStatus::Phase::Failed)
            answer(std::nullopt);
    });
}

void ComputerPlayer::stopUnlessAbout(const OthelloState& game) {
    if (game.node() != node_ || game.match().levelOf(game.board().sideToMove()) != level_)
        stop();
}

} // namespace mohreh::engines
