#include "judge/problem.h"

#include "core/hash.h"
#include "core/phrase.h"

namespace mohreh::judge {

std::string Problem::caseAt(int index, std::uint64_t seed) const {
    const auto& fixed = fixedCases();
    if (index < std::ssize(fixed))
        return fixed[index];
    std::mt19937_64 random(core::scrambled(seed) + index);
    const auto later = static_cast<double>(index - std::ssize(fixed));
    return randomCase(random, std::min(1.0, later / 50));
}

std::unique_ptr<Problem> makeProblem(ProblemKind kind, int largest) {
    const auto side = [largest](int usual, int most) {
        if (largest > most)
            throw Error(core::tr("this problem's n can be {0} at most").with(most));
        return largest == 0 ? usual : largest;
    };
    if (kind == ProblemKind::Othello || kind == ProblemKind::Chess)
        return kind == ProblemKind::Othello ? othelloProblem() : chessProblem(false);
    if (kind == ProblemKind::WallC)
        return bestScoreProblem(side(4, 5));
    return robotProblem(kind == ProblemKind::WallB, side(64, 128));
}

} // namespace mohreh::judge
