#include "judge/problems/problem.h"

#include "judge/error.h"
#include "judge/problems/all_problems.h"

namespace mohreh::judge {

void Problem::judge(Trial& trial) const {
    const bool isRight = sameOutput(trial.run.output, trial.test.expected);
    trial.verdict = isRight ? Verdict::Accepted : Verdict::WrongAnswer;
}

std::unique_ptr<Diagnosis> Problem::diagnose(std::span<const Trial> /*trials*/) const {
    return std::make_unique<Diagnosis>();
}

std::unique_ptr<Problem> makeProblem(const Settings& settings, const std::stop_token& stop,
                                     bool asChessModule) {
    const auto requireSizeUpTo = [&](int most) {
        if (settings.largest > most)
            throw Error({core::tr("this problem's n can be {0} at most"), most});
    };
    switch (settings.problem) {
    case ProblemKind::Othello:
        return othelloProblem();
    case ProblemKind::Chess:
        return chessProblem(asChessModule);
    case ProblemKind::WallA:
    case ProblemKind::WallB:
        requireSizeUpTo(WallVariant::mostRobotSize);
        return robotProblem(settings);
    case ProblemKind::WallC:
        requireSizeUpTo(wall::partCSize);
        return bestScoreProblem(settings, stop);
    case ProblemKind::Custom:
        break;
    }
    return customProblem(settings, stop);
}

} // namespace mohreh::judge
