#include "othello/perft.h"

#include "othello/moves_portable.h"
#include "othello/perft_for.h"

namespace mohreh::othello {

std::uint64_t perft(const Position& position, int depth, const std::stop_token& stop,
                    const core::Progress& progress, core::InstructionSet instructions) {
    const Squares moves = position.moves();
    const int branches = std::max(1, std::popcount(moves));
    if (depth <= 1 || position.isOver() || stop.stop_requested())
        return depth == 0 ? 1 : branches;
#if MOHREH_HAS_X86_PATHS
    if (depth <= 6 && instructions >= core::InstructionSet::Avx2)
        return avx2LeavesOf(position, depth);
#endif
    if (depth <= 6)
        return leavesOf<PortableMoves>(position, moves, depth);

    int done = 0;
    const auto report = [&](double part) {
        if (progress)
            progress((done + part) / branches);
    };
    if (moves == 0)
        return perft(position.passed(), depth - 1, stop, report, instructions);
    std::uint64_t leaves = 0;
    for (const Square square : each(moves)) {
        leaves += perft(position.after(square), depth - 1, stop, report, instructions);
        report(1);
        ++done;
    }
    return leaves;
}

} // namespace mohreh::othello
