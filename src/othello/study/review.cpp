#include "othello/study/review.h"

#include "othello/study/canonical.h"

namespace mohreh::othello {

Verdict judgeMove(Searcher& searcher, const Game& game, Square move, const Limits& limits,
                  const std::stop_token& stop) {
    const Analysis best = searcher.analyse(game.position(), limits, stop);
    Verdict verdict{game.sideToMove(), move, move, best.value, 0, best.draft.exact()};
    // Two selective searches may disagree about a move and its mirror image.
    const auto keyAfter = [&](Square square) {
        return keyOf(Game(game.setup(), std::array{square}));
    };
    if (keyAfter(best.moves.front().move) == keyAfter(move))
        return verdict;
    const Limits afterwards{std::max(0, limits.depth - 1), verdict.exact ? 64 : 0, limits.seconds};
    verdict.value = -searcher.analyse(game.position().after(move), afterwards, stop).value;
    verdict.loss = std::max(0, best.value - verdict.value);
    verdict.best = verdict.loss > 0 ? best.moves.front().move : move;
    return verdict;
}

std::vector<Verdict> reviewGame(Searcher& searcher, const Setup& start,
                                std::span<const Square> moves, const Limits& limits,
                                const std::stop_token& stop, const core::Progress& progress) {
    std::vector<Verdict> verdicts;
    for (std::size_t index = moves.size(); index-- > 0;) {
        const Verdict verdict =
            judgeMove(searcher, Game(start, moves.first(index)), moves[index], limits, stop);
        if (stop.stop_requested())
            break;
        verdicts.insert(verdicts.begin(), verdict);
        if (progress)
            progress(static_cast<double>(verdicts.size()) / static_cast<double>(moves.size()));
    }
    return verdicts;
}

} // namespace mohreh::othello
