#pragma once

#include "othello/search/table.h"

#include <functional>
#include <memory>

namespace mohreh::othello {

// What the threads of one search have in common.
struct SharedState {
    SharedState(const Network& weights, std::size_t tableBytes)
        : network(weights), table(tableBytes) {}

    const Network& network;
    Table table;
    bool teamed = false;
    // The hashes of positions that some thread is in. Others leave those for last.
    std::array<std::atomic<std::uint64_t>, 2048> claims{};
};

// A question for a search. The answer is the value if that lies inside the window, and otherwise a
// bound on it. A search to the end takes `alpha` in whole discs, and only tells which side of it
// the value is on.
struct Task {
    Position position;
    Draft draft;
    Value alpha = -bestValue - 1;
    Value beta = bestValue + 1;
};

struct Choice {
    Value value;
    Square move; // one that reaches the value, if that is above alpha; may be `noMove`
};

// One thread's search, in one instruction set.
class Worker {
public:
    virtual ~Worker() = default;

    // Nothing if `interrupted`, which is asked every few thousand nodes, says so.
    virtual std::optional<Choice> search(const Task& task,
                                         const std::function<bool()>& interrupted = {}) = 0;
    // By its square, what the evaluation says each legal move is worth to the mover.
    virtual std::array<Value, 64> estimateMoves(const Position& position) = 0;
    virtual std::uint64_t nodes() const = 0;
};

std::unique_ptr<Worker> makeWorker(SharedState& shared,
                                   core::InstructionSet instructions = core::bestInstructionSet());
#if MOHREH_HAS_X86_PATHS
std::unique_ptr<Worker> makeAvx2Worker(SharedState& shared);
std::unique_ptr<Worker> makeAvx512Worker(SharedState& shared);
#endif

} // namespace mohreh::othello
