#pragma once

#include "engines/engine.h"
#include "engines/othello/lazy_searcher.h"
#include "io/game_files.h"

namespace mohreh::engines {

// The computer as a player. It lives on the worker thread, and calls each answer there, unless its
// job has been dropped. Cancelling the job makes it answer at once, with its best move so far.
class OthelloOpponent {
public:
    explicit OthelloOpponent(Engine& engine)
        : thinking(engine.makeJob()), dealing(engine.makeJob(core::tr("Dealing…"))) {}

    Job* const thinking;
    Job* const dealing;

    using Dealt = std::function<void(const othello::Record& opening)>;

    // It takes no more than its share of `secondsLeft`, if there is a clock.
    void think(const othello::Position& position, int level, std::optional<double> secondsLeft,
               const std::function<void(othello::Square)>& answer, const Job::Ended& ended);
    void dealBalancedOpening(const Dealt& answer);
    // One of these games at random. Of a long or finished one, only its first moves.
    void dealFromList(const io::GameFilesPtr& files, const std::vector<int>& games,
                      const Dealt& answer);
    // The same from all the games of a file or folder.
    void dealFromFile(const QString& path, const Dealt& answer);

private:
    LazySearcher searcher_;
};

} // namespace mohreh::engines
