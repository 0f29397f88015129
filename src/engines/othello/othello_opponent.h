#pragma once

#include "engines/background_task.h"
#include "engines/othello/lazy_searcher.h"
#include "othello/game.h"

#include <random>

namespace mohreh::engines {

// The computer as a player. Each answer is called on the owner's thread, unless it was dropped.
class OthelloOpponent {
public:
    explicit OthelloOpponent(QObject* owner) : task_(owner) {}

    bool thinking() const { return thinking_; }
    void think(const othello::Position& position, int level,
               const std::function<void(othello::Square)>& answer);
    // Answers at once, with the best move so far.
    void hurry() { task_.cancel(); }
    void drop();

    void dealOpening(const std::function<void(const othello::Moves&)>& answer);

private:
    bool thinking_ = false;
    std::mt19937_64 random_{std::random_device()()};
    LazySearcher searcher_;
    BackgroundTask task_;
};

} // namespace mohreh::engines
