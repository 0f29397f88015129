#include "problems/contests.h"

#include "io/files.h"
#include "judge/error.h"
#include "problems/all_problems.h"

namespace mohreh::problems {
namespace {

std::unique_ptr<Problem> makeProblem(const Task& task, Sandbox& sandbox,
                                     const std::stop_token& stop) {
    const auto requireSizeUpTo = [&](int most) {
        if (task.largest > most)
            throw Error({core::tr("this problem's n can be {0} at most"), most});
    };
    switch (task.problem) {
    case ProblemKind::Othello:
        return othelloProblem();
    case ProblemKind::Chess:
        return chessProblem(task);
    case ProblemKind::WallA:
    case ProblemKind::WallB:
        requireSizeUpTo(WallVariant::mostRobotSize);
        return robotProblem(task, stop);
    case ProblemKind::WallC:
        requireSizeUpTo(wall::partCSize);
        return bestScoreProblem(task, stop);
    case ProblemKind::Custom:
        break;
    }
    return generatedProblem(task.custom, task, sandbox);
}

} // namespace

core::Message titleOf(const Task& task) {
    const std::array titles{core::tr("Othello"), core::tr("Infinite chess"),
                            core::tr("Part A"),  core::tr("Part B"),
                            core::tr("Part C"),  core::tr("Your problem")};
    const QString own = task.name.isEmpty() ? io::fileNameOf(task.pack) : task.name;
    if (task.problem == ProblemKind::Custom && !own.isEmpty())
        return core::Message::untranslated(own.toStdString());
    return titles.at(static_cast<std::size_t>(task.problem));
}

ProblemMaker makerOf(const Task& task) {
    return std::bind_front(makeProblem, task);
}

} // namespace mohreh::problems
