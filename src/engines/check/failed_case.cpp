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
        throw core::InputError(
            0, core::tr("the board shows walls of up to {0} by {0}").with(wall::maxSide));
    }
    const WallState game = WallState::ofRobot(task, delta, progress);
    return game.seek(std::min(fault.comparison.rightSteps, game.moveCount()));
}

} // namespace

void showFailedCase(const Boards& boards, const problems::Task& task, const judge::Fault& fault,
                    int caseNumber) {
    const io::Input input = io::Input::ofText(
        fault.failed.input, QString::fromStdString(core::tr("<case {0}>").with(caseNumber)));
    const auto bringToFront = [](const GameEngine* engine) {
        engine->workspace.messages->showTab(engine->objectName());
        return engine->document;
    };
    if (task.problem == ProblemKind::Othello)
        return bringToFront(boards.othello)->open(input);
    if (task.problem == ProblemKind::Chess) {
        const auto locate = [chess = boards.chess](const JobStatus& status) {
            if (status.phase == JobStatus::Phase::Done)
                chess->locateCurrent();
        };
        return bringToFront(boards.chess)->open(input, locate);
    }
    const auto load = [input, fault, problem = task.problem, rand = task.wall.rand,
                       delta = task.wall.delta](const BoardState& /*shown*/,
                                                const core::Progress& progress) {
        return Loaded{io::namingErrors(
            input.name, [&] { return wallGameOf(problem, rand, delta, fault, progress); })};
    };
    bringToFront(boards.wall)->load(load);
}

} // namespace mohreh::engines
