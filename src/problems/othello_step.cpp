#include "problems/othello_step.h"

#include "othello/formats/transcript.h"

#include <fmt/ranges.h>

namespace mohreh::problems {
namespace {

using namespace othello;

Diagram diagramOf(const Game& game, Square move, Squares flipped) {
    Diagram diagram{8, std::vector(64, Diagram::empty), move};
    for (const Side side : {Side::Dark, Side::Light}) {
        for (const Square square : each(game.discs(side)))
            diagram.cells[square] = static_cast<int>(side);
    }
    for (const Square square : each(flipped))
        diagram.outlined.push_back(square);
    diagram.caption = {core::tr("counts {0}"), writeJudgeOutput(game)};
    return diagram;
}

} // namespace

Comparison explainLastMove(std::span<const Square> moves) {
    const Square move = moves.back();
    const Game before(moves.first(moves.size() - 1));
    const Squares flipped = before.position().flips(move);
    const bool isDark = before.sideToMove() == Side::Dark;
    Comparison comparison{.game = "othello",
                          .title = {core::tr("It first differs at move {0}, {1}"), moves.size(),
                                    othello::nameOf(move)},
                          .expected = diagramOf(Game(moves), move, flipped),
                          .step = static_cast<int>(moves.size()),
                          .before = diagramOf(before, move, flipped)};
    if (before.followsPass())
        comparison.explanation.emplace_back(
            isDark ? core::tr("White has no move here, and passes. The input does not say so.")
                   : core::tr("Black has no move here, and passes. The input does not say so."));
    std::vector<std::string> names;
    for (const Square square : each(flipped))
        names.push_back(othello::nameOf(square));
    comparison.explanation.emplace_back(isDark ? core::tr("Black plays {0}, which flips {1}.")
                                               : core::tr("White plays {0}, which flips {1}."),
                                        othello::nameOf(move),
                                        fmt::to_string(fmt::join(names, " ")));
    return comparison;
}

} // namespace mohreh::problems
