#include "wall/search/solver.h"

#include "core/in_parallel.h"
#include "wall/proof/prover.h"
#include "wall/search/line_finder.h"
#include "wall/search/line_race.h"

#include <utility>

namespace mohreh::wall {
namespace {

// How the time and the memory are shared, by whether a proof is in reach.
struct Shares {
    double proofNodes; // for each node of the line finder, which takes about 12 times as long
    double proofMemory;
};

Shares sharesFor(const Wall& wall, Rules rules) {
    const std::size_t components = wall.components().size();
    const std::size_t inReach = rules == Rules::Olympiad ? 50 : 60;
    if (components <= inReach)
        return {150, 0.85};
    if (components <= inReach + 15)
        return {25, 0.5};
    return {LineRace::suits(wall, rules) ? 0.1 : 0.3, 0.05};
}

template <class Finder>
void takeTurns(Finder finder, Prover& prover, const Shares& shares, const SearchContext& context) {
    Prover::Worker worker(prover);
    constexpr double shortestTurn = 4096;
    // On a wall with hardly any moves, a round takes far longer than its nodes say.
    constexpr std::uint64_t shortestRound = 100;
    for (double credit = shortestTurn; !context.finished();) {
        credit +=
            static_cast<double>(std::max(finder.runRound(), shortestRound)) * shares.proofNodes;
        if (credit >= shortestTurn)
            worker.work(static_cast<std::int64_t>(std::exchange(credit, 0)));
    }
}

} // namespace

Solution solve(const Wall& wall, Rules rules, const SearchLimits& limits, std::stop_token stop,
               const SearchProgress& progress) {
    return improve(wall, rules, {}, limits, std::move(stop), progress);
}

Solution improve(const Wall& wall, Rules rules, std::span<const std::vector<Cell>> known,
                 const SearchLimits& limits, std::stop_token stop, const SearchProgress& progress) {
    std::stop_source end;
    const std::stop_callback forward(stop, [&end] { end.request_stop(); });
    SearchContext context(wall, rules, limits, end.get_token(), progress, known);
    if (isOver(wall, rules))
        context.tightenBound(context.bestScore());
    if (context.finished())
        return context.solution();

    const Shares shares = sharesFor(wall, rules);
    const auto memory = static_cast<double>(limits.memoryBytes);
    Prover prover(context, static_cast<std::size_t>(memory * shares.proofMemory));
    const auto work = [&](int thread, int /*index*/) {
        try {
            const auto own =
                static_cast<std::size_t>(memory * (0.95 - shares.proofMemory) / limits.threads);
            if (LineRace::suits(wall, rules))
                takeTurns(LineRace(context, thread, own), prover, shares, context);
            else
                takeTurns(LineFinder(context, thread, own), prover, shares, context);
        } catch (...) {
            end.request_stop();
            throw;
        }
    };
    core::inParallel(limits.threads, limits.threads, work);
    return context.solution();
}

} // namespace mohreh::wall
