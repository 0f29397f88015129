#include "othello/study/best_line.h"

namespace mohreh::othello {

Moves wholeLine(Searcher& searcher, const Position& position, const Analysis& found,
                const Limits& limits, const std::stop_token& stop) {
    if (found.moves.empty())
        return {};
    const Draft draft = found.moves.front().draft;
    Moves line;
    Position end = position;
    for (Moves more = found.line;;) {
        for (const Square move : more)
            end = end.after(move);
        line.insert(line.end(), more.begin(), more.end());
        const int left = draft.depth - static_cast<int>(line.size());
        if (end.isOver() || left <= 0 || stop.stop_requested())
            return line;
        Limits rest{.outcomeOnly = limits.outcomeOnly};
        if (!draft.exact()) {
            rest.depth = std::min(left, 6);
            rest.exactFrom = draft.depth == Draft::toTheEnd ? 16 : 0;
        }
        more = searcher.analyse(end, rest, stop).line;
    }
}

} // namespace mohreh::othello
