#include "engines/othello/play/othello_opponent.h"

#include "engines/seeds.h"
#include "othello/play/book_moves.h"
#include "othello/play/levels.h"

#include <condition_variable>
#include <random>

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

othello::Record openingOf(const othello::Record& game) {
    constexpr std::size_t longestLine = 30;
    constexpr std::size_t movesOfAGame = 10;
    othello::Record opening{game.start, game.moves};
    if (opening.moves.size() > longestLine)
        opening.moves.resize(movesOfAGame);
    if (opening.end().isOver())
        opening.moves.resize(opening.moves.size() / 2);
    return opening;
}

} // namespace

void OthelloOpponent::think(const othello::Position& position, int level,
                            std::optional<double> secondsLeft,
                            const std::function<void(othello::Square)>& answer,
                            const Job::Ended& ended) {
    double seconds = topLevelSeconds;
    if (secondsLeft)
        seconds = std::min(seconds, *secondsLeft / (position.emptyCount() + 2));
    const auto work = [position, level, seconds, answer, searcher = searcher_,
                       seed = freshSeed()](const Job::Context& context) {
        const auto allowed = std::chrono::milliseconds(static_cast<int>(1000 * seconds));
        const auto earliest = std::chrono::steady_clock::now() + std::min(shortestThought, allowed);
        std::mt19937_64 random(seed);
        auto move = othello::drawBookMove(othello::shippedBook(), position, level, random);
        if (!move) {
            move = searcher.use([&](othello::Searcher& inUse) {
                return othello::chooseMove(inUse, position, level, seconds, random, context.stop());
            });
        }
        waitUntil(earliest, context.stop());
        context.deliver([answer, move] { answer(*move); });
    };
    thinking->start(work, ended);
}

void OthelloOpponent::dealBalancedOpening(const Dealt& answer) {
    dealing->start([answer, searcher = searcher_, seed = freshSeed()](const Job::Context& context) {
        std::mt19937_64 random(seed);
        const auto moves = searcher.use([&](othello::Searcher& inUse) {
            return othello::balancedOpening(inUse, random, context.stop());
        });
        if (!moves.empty())
            context.deliver([answer, moves] { answer({{}, moves}); });
    });
}

void OthelloOpponent::dealFromList(const io::GameFilesPtr& files, const std::vector<int>& games,
                                   const Dealt& answer) {
    answer(openingOf(files->games[games[freshSeed() % games.size()]].record));
}

void OthelloOpponent::dealFromFile(const QString& path, const Dealt& answer) {
    dealing->start([path, answer, drawn = freshSeed()](const Job::Context& context) {
        const io::GameFilesPtr files = io::readList(path, context.progressOrCancel());
        if (files->cancelled)
            return;
        const auto index = static_cast<int>(drawn % files->games.size());
        context.deliver(
            [answer, opening = openingOf(files->games[index].record)] { answer(opening); });
    });
}

} // namespace mohreh::engines
