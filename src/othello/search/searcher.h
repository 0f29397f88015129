#pragma once

#include "othello/search/table.h"

#include <functional>
#include <memory>
#include <stop_token>
#include <vector>

namespace mohreh::othello {

struct Resources {
    int threads = core::coreCount();
    std::size_t memoryBytes = std::size_t{256} << 20;
    core::InstructionSet instructions = core::bestInstructionSet();
};

struct Limits {
    static constexpr int everyMove = 64;

    int depth = 60;            // 0 is the evaluation alone
    int exactFrom = 2 * depth; // empty squares
    std::optional<double> seconds = {};
    int lines = 1; // how many of the best moves get a value
    // The moves to choose from. If that leaves none of the legal ones, all of them count.
    Squares among = ~Squares{0};
    // A search to the end tells only win, draw or loss, as a value of 2, 0 or -2 discs.
    bool outcomeOnly = false;
    int certainty = Draft::certain; // of the last round to the end
};

struct MoveValue {
    Square move = noMove;
    Value value = 0;
    Draft draft;
};

struct Analysis {
    Value value = 0;
    Draft draft; // of the last round that was finished
    // The best first. A lone `pass` if the mover has no move; none if the game is over.
    std::vector<MoveValue> moves;
    std::vector<Square> line; // the best play for both sides, as far as it is known
    std::uint64_t nodes = 0;
    double seconds = 0;

    Draft current;                        // the round in hand,
    double done = 0;                      // and the share of its moves that are finished
    std::optional<double> secondsToSolve; // a rough guess, from now
};

class MoveTable;
struct SharedState;
class Team;

// Searches a position in rounds of growing depth, and then to the end with growing certainty. It
// remembers what it has found for later positions. One call at a time.
class Searcher {
public:
    using Progress = std::function<void(const Analysis&)>;

    explicit Searcher(const Resources& resources = {}, const Network& network = shippedNetwork());
    ~Searcher();

    // Even one that is stopped at once has a move. With one thread and no time limit, a new
    // searcher always gives the same result. `progress` is called on this thread, after each move
    // of a round.
    Analysis analyse(const Position& position, const Limits& limits,
                     const std::stop_token& stop = {}, const Progress& progress = {});

    // The strongest move that it can find in that time, with no claim about its value; `pass` if
    // there is none. Until the end is near, this is a best-first search.
    Square choose(const Position& position, double seconds, const std::stop_token& stop = {});
    // As that does with little time.
    Square chooseBestFirst(const Position& position, double seconds,
                           const std::stop_token& stop = {});

private:
    void start(const Network& network);
    void makeRoomForMoves(double seconds);

    Resources resources_;
    std::unique_ptr<MoveTable> moves_; // it and the table take turns in using the memory
    std::unique_ptr<SharedState> shared_;
    std::unique_ptr<Team> team_;
};

constexpr double discsOf(Value value) {
    return static_cast<double>(value) / perDisc;
}

} // namespace mohreh::othello
