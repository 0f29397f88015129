#include "engines/check/failed_case.h"

#include "engines/chess/chess_engine.h"
#include "engines/wall/wall_engine.h"
#include "problems/wall_cases.h"

namespace mohreh::engines {
namespace {

using problems::ProblemKind;

BoardStatePtr wallGameOf(ProblemKind problem, const wall::Rand& rand, std::uint64_t delta,
                         const judge::Fault& fault, const core::Progress& progress) {
    if (problem == ProblemKind::WallC) {
        const WallState start(problems::wallIn(fault.failed.input), wall::Rules::Olympiad);
        wall::SearchLimits limits = windowSearchLimits();
        limits.seconds = 0.5; // our own cases take far less, but a pack's might never end
        return start.withMoves(solve(start.wall(), start.rules(), limits).moves).seek(0);
    }
    const wall::RobotTask task =
        problems::robotTaskIn(fault.failed.input, problem == ProblemKind::WallB, rand);
    if (task.size > wall::maxSide) {
        throw core::InputError(0, EngineHub::tr("the board shows walls of up to %1 by %1")
                                      .arg(wall::maxSide)
                                      .toStdString());
    }
    const WallState game = WallState::ofRobot(task, delta, progress);
    return game.seek(std::min(fault.comparison.rightSteps, game.moveCount()));
}

} // namespace

void showFailedCase(EngineHub* hub, ProblemKind problem, const wall::Rand& rand,
                    std::uint64_t delta, const judge::Fault& fault, int caseNumber) {
    const io::Input input =
        io::Input::ofText(fault.failed.input, EngineHub::tr("<case %1>").arg(caseNumber));
    const auto boardOf = [hub](const char* name) {
        emit hub->opening(name);
        return hub->game(name);
    };
    if (problem == ProblemKind::Othello)
        return boardOf("othello")->document->open(input);
    if (problem == ProblemKind::Chess) {
        auto* chess = static_cast<ChessEngine*>(boardOf("chess"));
        return chess->document->open(input, [chess](const JobStatus& status) {
            if (status.phase == JobStatus::Phase::Done)
                chess->locateCurrent();
        });
    }
    boardOf("wall")->document->load(
        [=](const BoardState& /*shown*/, const core::Progress& progress) {
            return Loaded{io::namingErrors(
                input.name, [&] { return wallGameOf(problem, rand, delta, fault, progress); })};
        });
}

} // namespace mohreh::engines
