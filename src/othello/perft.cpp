#include "othello/perft.h"

#include <algorithm>

namespace mohreh::othello {
namespace {

template <class Count>
std::uint64_t sumOverMoves(const Position& position, Count count) {
    Squares moves = position.moves();
    if (moves == 0)
        return position.passed().moves() == 0 ? 1 : count(position.passed());
    std::uint64_t leaves = 0;
    for (; moves != 0; moves &= moves - 1)
        leaves += count(position.after(std::countr_zero(moves)));
    return leaves;
}

std::uint64_t leavesOf(const Position& position, int depth) {
    if (depth <= 1)
        return depth == 0 ? 1 : std::max(1, std::popcount(position.moves()));
    return sumOverMoves(position, [=](const Position& next) { return leavesOf(next, depth - 1); });
}

} // namespace

std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop,
                    const core::Progress& progress) {
    if (depth <= 6 || stop.stop_requested())
        return stop.stop_requested() ? 0 : leavesOf(position, depth);
    const int branches = std::max(1, std::popcount(position.moves()));
    int done = 0;
    const auto report = [&](double part) {
        if (progress)
            progress((done + part) / branches);
    };
    return sumOverMoves(position, [&](const Position& next) {
        const std::uint64_t leaves = perft(next, depth - 1, stop, report);
        report(1);
        ++done;
        return leaves;
    });
}

} // namespace mohreh::othello
