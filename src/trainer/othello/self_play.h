#pragma once

#include "othello/search/best_first/best_first.h"

#include <random>
#include <vector>

namespace mohreh::trainer {

struct Lesson {
    othello::Position position; // in which the mover has a move
    float target;               // the mover's final lead, in discs
};

struct PlaySettings {
    int nodes;     // whose moves are evaluated for each move that is played; 1 is the root alone
    int exactFrom; // empty squares
};

// One thread's games against itself.
class SelfPlay {
public:
    explicit SelfPlay(const othello::Network& network);

    // A game, and a second ending of it. A position's target is what its moves are worth, corrected
    // by how the game went on, as in TD(λ). Positions beside the game that were searched are
    // lessons too. The same seeds and weights give the same games.
    std::vector<Lesson> play(std::uint64_t seed, PlaySettings settings);

    othello::Value search(const othello::Position& position, int depth);
    othello::Value solve(const othello::Position& position, othello::Value guess);
    void forget() { shared_.table.clear(); }

private:
    // Adds the lessons from a position to the end of its game, and gives the positions played.
    std::vector<othello::Position> playOut(othello::Position position, PlaySettings settings,
                                           std::mt19937_64& random, std::vector<Lesson>& lessons);
    void addSideLines(const othello::MoveValues& node, othello::Square played, int exactFrom,
                      std::vector<Lesson>& lessons);

    othello::SharedState shared_;
    std::unique_ptr<othello::Worker> worker_;
    othello::MoveTable moves_;
    othello::BestFirst search_;
};

} // namespace mohreh::trainer
