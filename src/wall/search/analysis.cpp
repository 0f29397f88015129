#include "wall/search/analysis.h"

#include "core/in_parallel.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace mohreh::wall {
namespace {

// Many small searches go faster one to a thread than one after another on all of them.
void forEachIndex(std::size_t count, SearchLimits limits, const std::stop_token& stop,
                  const std::function<void(std::size_t, const SearchLimits&)>& work) {
    const int threads = limits.threads;
    limits.threads = 1;
    limits.memoryBytes /= threads;
    core::inParallel(threads, static_cast<int>(count), [&](int /*thread*/, int index) {
        if (!stop.stop_requested())
            work(index, limits);
    });
}

} // namespace

void valueMoves(const Wall& wall, Rules rules, const SearchLimits& limits,
                const std::stop_token& stop,
                const std::function<void(const std::vector<MoveValue>&)>& report) {
    std::vector<Cell> open;
    for (const auto& component : wall.components()) {
        if (std::ssize(component) >= smallestMove(rules))
            open.push_back(component.front());
    }
    std::map<Cell, Value> values;
    std::map<Cell, Solution> rests; // what earlier rounds have found after each move
    std::mutex mutex;
    core::Stopwatch sinceReport;
    const auto reportAll = [&] {
        std::vector<MoveValue> known;
        known.reserve(values.size());
        for (const auto& [cell, value] : values)
            known.push_back({cell, value});
        report(known);
        sinceReport = {};
    };

    SearchLimits round = limits;
    for (round.nodes = 4096; !open.empty() && !stop.stop_requested(); ++round.seed) {
        forEachIndex(open.size(), round, stop, [&](std::size_t index, const SearchLimits& own) {
            Wall next = wall;
            const Score points = *play(next, rules, open[index]);
            std::unique_lock lock(mutex);
            const std::array known{rests[open[index]].moves};
            lock.unlock();
            Solution rest = improve(next, rules, known, own, stop);
            if (stop.stop_requested())
                return;
            lock.lock();
            if (values.contains(open[index]))
                rest.bound = std::min(rest.bound, rests[open[index]].bound);
            values[open[index]] = {points + rest.score, rest.optimal()};
            rests[open[index]] = std::move(rest);
            if (sinceReport.seconds() > 0.2)
                reportAll();
        });
        reportAll();
        std::erase_if(open,
                      [&](Cell cell) { return values.contains(cell) && values[cell].proven; });
        *round.nodes *= 4;
    }
}

std::vector<MoveCost> reviewGame(const Wall& start, Rules rules, std::span<const Cell> moves,
                                 const SearchLimits& limits, const std::stop_token& stop,
                                 const core::Progress& progress) {
    // Only the first move of each solution is kept: whole lines of a large wall would fill memory.
    struct Found : SearchStatus {
        Cell firstMove;
        Score pointsPlayed = 0;
    };
    std::vector<Found> found(moves.size() + 1);
    std::mutex mutex;
    Wall wall = start;
    std::size_t reached = 0;
    forEachIndex(found.size(), limits, stop, [&](std::size_t, const SearchLimits& own) {
        std::unique_lock lock(mutex);
        const std::size_t index = reached++;
        const Wall position = wall;
        const Score points = index < moves.size() ? *play(wall, rules, moves[index]) : 0;
        progress(static_cast<double>(index) / static_cast<double>(found.size()));
        lock.unlock();
        const Solution best = solve(position, rules, own, stop);
        found[index] = {best, best.moves.empty() ? Cell() : best.moves.front(), points};
    });
    if (stop.stop_requested())
        return {};

    std::vector<MoveCost> costs(moves.size());
    for (std::size_t index = moves.size(); index-- > 0;) {
        Found& before = found[index];
        const Score played = before.pointsPlayed + found[index + 1].score;
        if (played >= before.score) { // the game's own move is the best that is known
            before.score = played;
            before.firstMove = moves[index];
        }
        costs[index] = {before.score - played, before.optimal() && found[index + 1].optimal(),
                        before.firstMove};
    }
    return costs;
}

} // namespace mohreh::wall
