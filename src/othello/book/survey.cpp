#include "othello/book/survey.h"

#include <algorithm>

namespace mohreh::othello {

Survey survey(Searcher& searcher, const SurveyTask& task, int depth) {
    Limits limits{.depth = std::clamp(depth - 2, 1, 8),
                  .exactFrom = 0,
                  .lines = Limits::everyMove,
                  .among = task.among};
    const Analysis shallow = searcher.analyse(task.position, limits);
    limits.depth = depth;
    limits.lines = 1;
    const MoveValue best = searcher.analyse(task.position, limits).moves.front();

    Survey result{{task.position, best.move, best.value}, {}};
    for (const Square move : each(task.position.moves())) {
        const auto found = std::ranges::find(shallow.moves, move, &MoveValue::move);
        Value gap = 0;
        if (found != shallow.moves.end() && move != best.move)
            gap = shallow.value - found->value;
        result.gaps.push_back(static_cast<std::uint8_t>(std::min(gap / Survey::gapUnit, 255)));
    }
    return result;
}

} // namespace mohreh::othello
