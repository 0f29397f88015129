#pragma once

#include "othello/practice/card.h"
#include "othello/practice/lessons.h"

#include <random>
#include <set>

namespace mohreh::othello {

// A position for paper, with its part of the key. Its words are in the language of the thread that
// made it.
struct Puzzle {
    Game position;
    std::string task;
    Squares crossed = 0; // a mistake that the task names

    Square answer = noMove;
    Squares asGood = 0;
    Squares playable = 0; // worse, but not sure to be mistakes
    std::string explanation = {};
    Moves line = {}; // from the answer on, if it is known
};

// Makes the puzzles of one worksheet, on which no position comes twice, even as a mirror image.
// Once it is stopped, it throws core::Cancelled.
class PuzzleMaker {
public:
    PuzzleMaker(Searcher& searcher, std::uint64_t seed, std::stop_token stop = {})
        : searcher_(searcher), random_(seed), stop_(std::move(stop)) {}

    // Of a mistake in a game. None if its position has been used, or if a deeper search finds that
    // it was no mistake.
    std::optional<Puzzle> fromCard(Card card);
    Puzzle endgame(int empties);
    Puzzle forLesson(const Lesson& lesson);

private:
    // False if it has been used before.
    bool use(const Game& position);
    void throwIfStopped() const;
    Squares movesThatSolve(const Card& card);

    Searcher& searcher_;
    std::mt19937_64 random_;
    const std::stop_token stop_;
    std::set<std::uint64_t> used_;
};

} // namespace mohreh::othello
