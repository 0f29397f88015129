#include "engines/check/board_case.h"

#include "chess/script.h"
#include "engines/chess/chess_state.h"
#include "engines/othello/othello_state.h"
#include "othello/formats/transcript.h"

namespace mohreh::engines {
namespace {

// A module's whole board is printed after each one.
constexpr int mostOperations = 500;

BoardCase caseOf(const OthelloState& state) {
    const othello::Record record = state.record();
    if (record.start != othello::Setup())
        return {.whyNone = core::tr(
                    "The problem starts from the usual four discs, and this game does not.")};
    if (record.moves.empty())
        return {.whyNone = core::tr("Play a move, and your program gets it too.")};
    BoardCase found{othello::writeJudgeInput(record.moves)};
    for (int cursor = 1; cursor <= state.cursor(); ++cursor) {
        if ((*state.tree())[state.line()[cursor]].move.value_or(othello::pass) != othello::pass)
            found.cursors.push_back(cursor);
    }
    return found;
}

BoardCase caseOf(const chess::ScriptRun& script) {
    if (script.cursor() == 0)
        return {.whyNone = core::tr("Play a move, and your program gets it too.")};
    BoardCase found;
    for (int cursor = 1; cursor <= script.cursor(); ++cursor) {
        const auto& edit = script[cursor - 1].edit;
        const std::size_t lines = found.cursors.size() + (edit ? edit->pawns : 1);
        if (lines > mostOperations)
            return {.whyNone = {core::tr("A program is played beside for {0} operations at most."),
                                mostOperations}};
        found.cursors.resize(lines, cursor);
    }
    script.forEachOperation(script.cursor(), [&](const chess::Operation& operation) {
        found.input += chess::writeOperation(operation) + '\n';
    });
    return found;
}

} // namespace

BoardCase caseOnBoard(const BoardState& state, problems::ProblemKind problem) {
    if (problem == problems::ProblemKind::Othello)
        return caseOf(static_cast<const OthelloState&>(state));
    return caseOf(static_cast<const ChessState&>(state).script);
}

} // namespace mohreh::engines
