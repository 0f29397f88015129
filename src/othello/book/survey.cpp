#include "othello/book/survey.h"

#include <algorithm>

namespace mohreh::othello {

Survey survey(Searcher& searcher, const SurveyTask& task, int depth, const std::stop_token& stop) {
    Limits limits{.depth = std::clamp(depth - 2, 1, 8),
                  .exactFrom = 0,
                  .lines = Limits::everyMove,
                  .among = task.among};
    const Analysis shallow = searcher.analyse(task.position, limits, stop);
    limits.depth = depth;
    limits.lines = 1;
    const MoveValue best = searcher.analyse(task.position, limits, stop).moves.front();

    Survey result{{task.position, best.move, best.value}, {}, std::max(best.draft, {depth, 0})};
    for (const Square move : each(task.position.moves())) {
        const auto found = std::ranges::find(shallow.moves, move, &MoveValue::move);
        Value gap = 0;
        if (found != shallow.moves.end() && move != best.move)
            gap = shallow.value - found->value;
        result.gaps.push_back(std::min(gap / Survey::gapUnit, 255) * Survey::gapUnit);
    }
    return result;
}

Survey surveyOf(const Position& position, std::span<const MoveValue> moves) {
    const Position canonical = canonicalOf(position);
    int symmetry = 0;
    while (position.turned(symmetry) != canonical)
        ++symmetry;
    std::array<Value, 64> values{};
    for (const MoveValue& move : moves)
        values.at(turned(move.move, symmetry)) = move.value;
    Survey result{{canonical, turned(moves.front().move, symmetry), moves.front().value},
                  {},
                  std::ranges::min(moves, {}, &MoveValue::draft).draft,
                  true};
    for (const Square move : each(canonical.moves()))
        result.gaps.push_back(moves.front().value - values.at(move));
    return result;
}

} // namespace mohreh::othello
