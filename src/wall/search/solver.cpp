#include "wall/search/solver.h"

#include "core/in_parallel.h"
#include "wall/proof/prover.h"
#include "wall/search/line_finder.h"
#include "wall/search/line_race.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mohreh::wall {
namespace {

// A long proof goes as fast as its table is large, but only a small wall can have one.
double proofMemoryShare(const Wall& wall, Rules rules) {
    if (wall.brickCount() > mostSetCells)
        return 0.05;
    return rules == Rules::Olympiad && wall.brickCount() <= 90 ? 0.88 : 0.55;
}

// How often the prover's work could still double, if it had all that is left of the limits.
double doublingsLeft(const SearchContext& context, std::uint64_t nodesSpent) {
    constexpr double nodesPerSecond = 10e6;
    const SearchLimits& limits = context.limits();
    double nodes = 60 * nodesPerSecond + 100 * static_cast<double>(context.nodes());
    if (limits.nodes)
        nodes = std::min(nodes,
                         static_cast<double>(*limits.nodes) - static_cast<double>(context.nodes()));
    else if (limits.seconds)
        nodes = (*limits.seconds - context.seconds()) * nodesPerSecond * limits.threads;
    return std::log2(1 + std::max(0.0, nodes) / static_cast<double>(nodesSpent));
}

// The prover's share of the time. It is most while the bound falls fast enough to meet the line
// within the limits, unless the line is still rising, and shrinks as a proof gets out of reach.
// None until the bound has shown its pace.
std::optional<double> proofShare(const Prover& prover, const SearchContext& context,
                                 bool lineIsRising) {
    constexpr double least = 0.005;
    const auto [nodesSpent, doublingsToProof, gaveUp] = prover.outlook();
    if (gaveUp)
        return least;
    if (!doublingsToProof)
        return std::nullopt;
    // The bound's pace quickens as it falls.
    const double doublingsShort = 0.6 * *doublingsToProof - doublingsLeft(context, nodesSpent);
    return std::clamp(0.5 * std::exp2(-doublingsShort), least, lineIsRising ? 0.8 : 0.95);
}

// A round of the hunt for lines is told its share of the time, and gives the nodes that it took.
using LineRound = std::function<std::uint64_t(double)>;

void takeTurns(const LineRound& runRound, Prover& prover, const SearchContext& context) {
    Prover::Worker worker(prover);
    constexpr std::int64_t turn = 8192; // of the prover's nodes
    constexpr double proofNodesInLineNode = 8;
    // On a wall with hardly any moves, a round takes far longer than its nodes say.
    constexpr std::uint64_t shortestRound = 100;
    const double firstShare = context.wall().components().size() <= 75 ? 0.8 : 0.02;
    double share = firstShare;
    double lineLead = turn; // in the time of the prover's nodes
    while (!context.finished()) {
        const Score before = context.bestScore();
        lineLead += proofNodesInLineNode *
                    static_cast<double>(std::max(runRound(1 - share), shortestRound));
        const bool lineIsRising = context.bestScore() > before;
        for (;;) {
            share = proofShare(prover, context, lineIsRising).value_or(firstShare);
            const double cost = turn * (1 - share) / share;
            if (lineLead < cost || context.finished())
                break;
            lineLead -= cost;
            worker.work(turn);
        }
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

    const auto memory = static_cast<double>(limits.memoryBytes);
    const double proofMemory = proofMemoryShare(wall, rules);
    Prover prover(context, static_cast<std::size_t>(memory * proofMemory));
    const auto work = [&](int thread, int /*index*/) {
        try {
            const auto own =
                static_cast<std::size_t>(memory * (0.95 - proofMemory) / limits.threads);
            if (LineRace::suits(wall, rules)) {
                LineRace race(context, thread, own);
                takeTurns([&race](double /*share*/) { return race.runRound(); }, prover, context);
            } else {
                LineFinder finder(context, thread, own);
                takeTurns(std::bind_front(&LineFinder::runRound, &finder), prover, context);
            }
        } catch (...) {
            end.request_stop();
            throw;
        }
    };
    core::inParallel(limits.threads, limits.threads, work);
    return context.solution();
}

} // namespace mohreh::wall
