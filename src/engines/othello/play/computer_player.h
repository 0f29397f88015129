#pragma once

#include "engines/engine.h"
#include "engines/othello/lazy_searcher.h"
#include "engines/othello/othello_state.h"

namespace mohreh::engines {

// Chooses a move for the side that is to move on the board, from the worker thread.
class ComputerPlayer {
public:
    // None if the search has failed.
    using Answer = std::function<void(std::optional<othello::Square>)>;

    ComputerPlayer(Engine& engine, LazySearcher searcher)
        : thinking_(engine.makeJob()), searcher_(std::move(searcher)) {}

    bool isThinking() const { return thinking_->status().isRunning(); }
    // At its side's level, or at the top one for a person's side. It takes no more than its share
    // of that side's clock.
    void think(const OthelloState& game, const Answer& answer);
    // It answers at once, with its best move so far.
    void hurry() { thinking_->cancel(); }
    // After these two, no answer comes.
    void stop() { thinking_->drop(); }
    void stopUnlessAbout(const OthelloState& game);

private:
    Job* const thinking_;
    LazySearcher searcher_;
    othello::Tree::Id node_ = othello::Tree::root;
    int level_ = person;
};

} // namespace mohreh::engines
